"""The acting player's hand: it picks up, points and puts down, by mouse, finger or keyboard."""

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtWidgets import QGraphicsItem

from hoyuk_desktop.core.data.messages import Refusal, Words
from hoyuk_desktop.core.display.sprites import Art, Role, Sprite, part
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.match import Help
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.ui.kit.touch.reach import around
from hoyuk_desktop.ui.table.scene.items import destroy
from hoyuk_desktop.ui.table.scene.layer import Spot
from hoyuk_desktop.ui.table.scene.marks import Marks
from hoyuk_desktop.ui.table.scene.offer import as_carried, offer_zone
from hoyuk_desktop.ui.table.scene.panels import SEATS
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .feedback import Feedback

#: How far outside a legal place a drop still snaps to it, as a share of the place's size.
SNAP = 0.2
_HELD_SIZE = 42
#: How far a finger may miss what can be chosen, in pixels.
_FINGER_REACH = 18


class Hand(QObject):
    """Turns picks and drops into words for a `Composer`, and shows the piece being carried."""

    #: The words chosen so far have changed.
    changed = Signal()
    #: A whole move.
    played = Signal(str)
    #: A secret has been pressed.
    peeked = Signal()
    #: A seat's panel has been chosen, though not for a move. The argument is its word.
    consulted = Signal(str)
    #: A `Refusal`, for a move really attempted.
    refused = Signal(object)

    def __init__(self, scene: TableScene, marks: Marks, feedback: Feedback) -> None:
        super().__init__(scene)
        self._scene, self._marks, self._feedback = scene, marks, feedback
        self._composer: Composer | None = None
        self._help = Help.GUIDE
        self._source: Spot | None = None
        self._held: QGraphicsItem | None = None
        #: The place last chosen: before any piece, or on the way to a longer move.
        self._place: Spot | None = None
        self._pointed: Spot | None = None
        #: What a finger has chosen once. Its move is on show, and a second choice makes it.
        self.aimed: Spot | None = None

    @property
    def words(self) -> Words:
        return self._composer.words if self._composer else ()

    @property
    def next_words(self) -> list[str]:
        """The words that can follow those chosen so far, if any has been."""
        return self._composer.next_words() if self._composer and self.words else []

    @property
    def is_busy(self) -> bool:
        """Whether there is anything to put back."""
        return bool(self.words or self._place)

    @property
    def is_carrying(self) -> bool:
        return self._held is not None

    @property
    def is_asked(self) -> bool:
        return self._composer is not None

    @property
    def is_felt(self) -> bool:
        """Whether a finger, and not the mouse or a key, was last on the table."""
        return self._feedback.finger is not None

    @property
    def pointed(self) -> Spot | None:
        return self._pointed

    @property
    def points_at_choice(self) -> bool:
        return self._pointed is not None and self.accepts(self._pointed)

    @property
    def previewed_move(self) -> str | None:
        """The move that choosing what is pointed at would make."""
        composer, spot = self._composer, self._pointed or self.aimed
        if not (composer and spot and self.accepts(spot)):
            return None
        return composer.move_after(*self._words_of(spot))

    def _words_of(self, spot: Spot) -> Words:
        """The words that an accepted spot adds."""
        return (spot.word, self._place.word) if self._place and not self.words else (spot.word,)

    def reset(self, composer: Composer | None, level: Help = Help.GUIDE) -> None:
        """Begin a move; or, without a composer, only look."""
        self._composer, self._help = composer, level
        self._let_go()
        self._feedback.unpin()

    def carry_over(self, composer: Composer, level: Help) -> None:
        """Go on with the same move in another view. The piece stays in hand if it still can."""
        for word in self.words:
            if not composer.accepts(word) or composer.choose(word):
                composer.put_back()
                self._let_go()
                break
        self._composer, self._help, self.aimed = composer, level, None
        self._feedback.unpin()

    def take_over(self, other: "Hand") -> None:
        """Go on with the move that was being made on a table which this one replaces."""
        composer, place = self._composer, other._place and other._place.word
        for word in other.words:
            if not (composer and (spot := self._scene.find(word)) and composer.accepts(word)):
                return
            self._take(composer, spot)
        if composer and place and not other.words:
            self._place = self._scene.find(place)
            self.changed.emit()
        if composer and other.aimed and (aimed := self._same_as(other.aimed)):
            self.feel(aimed.rect.center())
            self.aim(aimed)

    def _same_as(self, spot: Spot) -> Spot | None:
        """The spot that stands for this one, now that the table has been drawn again."""
        return next((each for each in self._scene.spots() if each.key == spot.key), None)

    def accepts(self, spot: Spot) -> bool:
        """Returns whether choosing this spot now leads to a legal move."""
        if self._place and not self.words:
            return self._scene.is_offered(spot)
        return bool(self._composer and self._composer.accepts(spot.word))

    def is_choice(self, spot: Spot) -> bool:
        """Whether it is accepted, or is a place that may be chosen before its piece."""
        composer = None if self.is_busy else self._composer
        return self.accepts(spot) or bool(composer and composer.first_words_to(spot.word))

    def answers_press(self, spot: Spot) -> bool:
        """Whether this is picked up, or refused, before it is known if a drag or a click begins."""
        if spot.sprite.role is Role.SECRET:
            return True
        if not self._composer or self.is_source(spot) or (self.is_busy and self.accepts(spot)):
            return False
        stuck = self._is_loose(spot) and not self.accepts(spot)
        return stuck or self._composer.can_pick_up(spot.word)

    def can_pick_up(self, spot: Spot) -> bool:
        return bool(self._composer and not self.is_busy and self._composer.can_pick_up(spot.word))

    def can_take(self, spot: Spot) -> bool:
        """Whether this is a card of the market that a click would take."""
        if not (self._composer and self._scene.is_market_card(spot)):
            return False
        return self.accepts(spot) or bool(
            not self.is_busy and self._composer.first_words_to(spot.word)
        )

    def is_source(self, spot: Spot) -> bool:
        return self._source is not None and spot.key == self._source.key

    def highlight(self, offered: tuple[Sprite, ...] = ()) -> None:
        """Light what can be chosen next. To be called whenever the scene has been redrawn."""
        composer, place = self._composer, self._place
        pieces = []
        if composer and place and self.words:
            pieces = [piece for piece in offered if composer.accepts(piece.word)]
        elif composer and place:
            self._scene.offer(None)  # or its own rows would be found in place of the pieces
            sources = (self._scene.find(word) for word in composer.first_words_to(place.word))
            pieces = [source.sprite for source in sources if source]
        self._scene.offer(offer_zone(pieces) if pieces else None, place and place.rect)
        if self._help is Help.TABLE:
            self._marks.legal(self._scene.is_offered, self.is_source)
        else:
            self._marks.legal(self.accepts, self._is_faded)
        if aimed := self.aimed:
            self.aimed = self._same_as(aimed)
        self._marks.light("chosen", [spot.word for spot in (place, self.aimed) if spot])
        self._pointed = None
        self._feedback.clear()
        self._marks.ghost(self._pending_ghost())
        self.show_aim()

    def feel(self, point: QPointF | None) -> None:
        """Note where a finger is, or with None that the mouse or a key has taken over."""
        self._feedback.finger = point
        if point is None:
            self._feedback.close_up.hide()

    def aim(self, spot: Spot | None) -> None:
        """Show the move that a spot would make, and wait for it to be confirmed."""
        if spot or self.aimed:
            self.aimed = spot
            self.changed.emit()

    def show_aim(self) -> None:
        if self.aimed:
            self.rest()
            self.point_at(self.aimed)

    def confirm(self) -> None:
        self.choose(self.aimed)

    def _is_faded(self, spot: Spot) -> bool:
        if self.is_source(spot):
            return True
        composer = self._composer
        return bool(composer and self._is_loose(spot) and not composer.can_begin_with(spot.word))

    def _is_loose(self, spot: Spot) -> bool:
        """Whether it is a piece of the tray."""
        elsewhere = self._scene.on_board(spot) or self._scene.is_offered(spot)
        is_piece = spot.sprite.role is Role.PIECE
        return is_piece and not (elsewhere or self._scene.is_market_card(spot))

    def _pending_ghost(self) -> tuple[Sprite, ...]:
        return self._composer.ghost() if self._composer and len(self.words) > 1 else ()

    def target_at(self, point: QPointF, dropping: bool = False) -> Spot | None:
        """Returns the spot that a click or a drop at this point would choose."""
        under = self._scene.spots_at(point)
        spots = [spot for spot in under if spot.word]
        if legal := next(filter(self.accepts, spots), None):
            return legal
        if self.words:
            near = filter(self.accepts, self._scene.spots_at(point, SNAP))
            if snapped := min(near, key=lambda spot: _distance(spot, point), default=None):
                return snapped
        if self.is_felt and (missed := self._just_missed(point, under)):
            return missed
        role = Role.PLACE if dropping else Role.PIECE
        return next(
            (spot for spot in spots if spot.sprite.role is role), spots[0] if spots else None
        )

    def _just_missed(self, point: QPointF, under: list[Spot]) -> Spot | None:
        """The nearest choice within a finger's reach, unless it is on another of that kind."""
        roles = {spot.sprite.role for spot in under if spot.word}
        sizes = {spot.sprite.rect[2:] for spot in under if not spot.word}
        if Role.SECRET in roles or any(map(self.is_source, under)):
            return None
        near = (s for each in around(point, _FINGER_REACH) for s in self._scene.spots_at(each))
        choices = (s for s in near if s.word and (self.accepts(s) or s.sprite.role is Role.SECRET))
        unlike = (s for s in choices if not (s.sprite.role in roles or s.sprite.rect[2:] in sizes))
        return next(unlike, None)

    def carry_to(self, point: QPointF) -> None:
        """Move the carried piece above and beside a point, so as not to hide the place."""
        if self._held:
            shift = QPointF(0, -52) if self.is_felt else QPointF(18, -26)
            self._held.setPos(point + shift * self._scene.ui_style.scale)

    def rest(self) -> None:
        """Hold the carried piece over its source, where it hides no place."""
        if self._held and self._source:
            lift = QPointF(0, -12) * self._scene.ui_style.scale
            self._held.setPos(self._source.rect.center() + lift)

    def drop_at(self, point: QPointF) -> None:
        spot = self.target_at(point, dropping=True)
        self.choose(spot if spot and spot.sprite.role is Role.PLACE else None)

    def clear_feedback(self) -> None:
        """Hide the bubbles, when the board has moved under them."""
        self._feedback.unpin()
        self.point_at(None)
        if self._place:
            self.changed.emit()

    def hover(self, point: QPointF) -> None:
        self.carry_to(point)
        target = self.target_at(point, dropping=self.is_carrying)
        if not (target and (self.words or self.accepts(target))):
            target = next((spot for spot in self._scene.spots_at(point) if spot.sprite.tip), None)
        self.point_at(target)

    def point_at(self, spot: Spot | None) -> None:
        if (spot and spot.key) == (self._pointed and self._pointed.key):
            return
        self._pointed = spot
        composer, feedback = self._composer, self._feedback
        feedback.clear()
        feedback.close_up.outline(spot)
        self._marks.ghost(self._pending_ghost())
        if spot is None:
            pass
        elif composer and self.accepts(spot):
            words = self._words_of(spot)
            notes = composer.preview(*words) if self._help is Help.GUIDE else ()
            feedback.preview(
                spot, notes, () if self._help is Help.TABLE else composer.ghost(*words)
            )
            if not notes and not self.is_busy:
                feedback.tip(spot)
        elif composer and self.is_carrying and spot.sprite.role is Role.PLACE:
            feedback.refuse(spot, composer.refusal(spot.word))
        elif not self.words:
            feedback.tip(spot)

    def choose(self, spot: Spot | None, shows_first: bool = False) -> None:
        """Handle a click, a drop or Enter on a spot.

        If it `shows_first`, a spot that would make a move is only aimed at, the first time.
        """
        composer, aimed = self._composer, self.aimed
        if spot and aimed and spot.key == aimed.key:
            self.aimed, shows_first = None, False
        elif spot and shows_first and self.makes_move(spot):
            self._feedback.unpin()
            self.aim(spot)
            return
        else:
            self.aim(None)
        self._feedback.unpin()
        if spot and spot.sprite.role is Role.SECRET:
            self.peeked.emit()
        elif spot and self._is_only_a_look(spot):
            self.consulted.emit(spot.word)
        elif composer is None:
            pass
        elif spot is None or (self.is_source(spot) and not self.accepts(spot)):
            self.put_back()
        elif self.accepts(spot):
            self._take(composer, spot)
        elif self.words and spot.sprite.role is Role.PLACE:
            self._refuse(spot, composer.refusal(spot.word))
        elif self.is_busy:
            self.put_back()
            self.choose(spot, shows_first)
        elif spot.sprite.role is Role.PIECE:
            self._refuse(spot, composer.refusal(spot.word))
        elif pieces := composer.first_words_to(spot.word):
            self._place = spot
            # On the board, a click may only be a look; a deck or a seat is clicked on purpose.
            if len(pieces) == 1 and not self._scene.on_board(spot):
                self._take(composer, spot._replace(sprite=spot.sprite._replace(word=pieces[0])))
            else:
                self.changed.emit()
        elif self._scene.on_board(spot) and (refusal := composer.why_nothing_goes_to(spot.word)):
            self._refuse(spot, refusal)

    def makes_move(self, spot: Spot) -> bool:
        """Whether choosing this spot would play a whole move."""
        if not (composer := self._composer) or spot.sprite.role is Role.SECRET:
            return False
        if self.accepts(spot):
            return composer.completes(*self._words_of(spot))
        if self.is_busy or self._scene.on_board(spot) or spot.sprite.role is Role.PIECE:
            return False
        pieces = composer.first_words_to(spot.word)
        return len(pieces) == 1 and composer.completes(pieces[0], spot.word)

    def _is_only_a_look(self, spot: Spot) -> bool:
        return spot.sprite.group == SEATS and not (self.is_busy or self.is_choice(spot))

    def put_back(self) -> None:
        self._feedback.unpin()
        if not self.is_busy:
            self.aim(None)
            return
        held, source, self._held = self._held, self._source, None
        if self._composer:
            self._composer.put_back()
        self._let_go()
        self.changed.emit()
        if held and source:
            self._scene.animator.play(self._scene.flight(held, held.pos(), source.rect.center()))

    def _take(self, composer: Composer, spot: Spot) -> None:
        place = self._place if not self.words else None
        move = composer.choose(spot.word)
        if place:
            move = composer.choose(place.word)
        if move:
            self._let_go()
            self.played.emit(move)
            return
        if len(self.words) == 1:
            self._source = spot
            self._held = self._scene.lift(_with_shadow(as_carried(spot.sprite)), _HELD_SIZE)
            self._held.setRotation(5)
            self.rest()
        else:
            self._drop_held()
            self._place = self._place or spot
        self.changed.emit()

    def _refuse(self, spot: Spot, refusal: Refusal) -> None:
        self.put_back()
        self._feedback.clear()
        self._feedback.refuse(spot, refusal, pinned=True)
        self._pointed = spot
        self.refused.emit(refusal)

    def _let_go(self) -> None:
        self._drop_held()
        self._source = self._place = self.aimed = None

    def _drop_held(self) -> None:
        if self._held:
            destroy(self._held)
            self._held = None


def _distance(spot: Spot, point: QPointF) -> float:
    return (spot.rect.center() - point).manhattanLength()


def _with_shadow(sprite: Sprite) -> Sprite:
    width, height = sprite.rect[2:]
    shadow = part(Rect(-0.05 * width, 0.1 * height, 1.35 * width, 1.35 * height), Art("app/shadow"))
    piece = sprite._replace(rect=Rect(0, 0, width, height), z=1)
    return Sprite("held", sprite.rect, None, (shadow, piece))
