"""The table screen: it shows a session's state, and forwards what the hand plays."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message, Refusal, Seat, Who
from hoyuk_desktop.core.display.reports import Note, Report, Travel
from hoyuk_desktop.core.display.sprites import Role, seat_word
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.match import Help
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.learn.staging import staged, staged_progress
from hoyuk_desktop.ui.kit.controls import column, discard, icon_button
from hoyuk_desktop.ui.kit.idle import when_idle
from hoyuk_desktop.ui.kit.input_guard import REPEATABLE
from hoyuk_desktop.ui.kit.keys import ARROWS
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.session.base import Session
from hoyuk_desktop.ui.session.challenge import ChallengeSession
from hoyuk_desktop.ui.session.game import GameSession
from hoyuk_desktop.ui.session.lesson import LessonSession
from hoyuk_desktop.ui.session.review import ReviewSession
from hoyuk_desktop.ui.session.state import Action, Buttons, ShownCard

from .accessibility import descriptions
from .accessibility.narrator import Narrator
from .input.cursor import Cursor
from .input.feedback import Feedback
from .input.finger import Finger
from .input.hand import Hand
from .input.view import TableView
from .preloading import preload_game
from .recap import RecapDisplay
from .scene.card_places import card_place, subject_areas
from .scene.layer import Spot
from .scene.marks import Marks
from .scene.motion import MILLISECONDS
from .scene.obstacles import VITAL
from .scene.panels import SUPPLY
from .scene.scene import TableScene, is_tight, zones_of
from .sound_cues import SoundCues
from .widgets.buttons import ButtonColumn
from .widgets.challenge_panel import ChallengePanel
from .widgets.guidance import Guidance
from .widgets.info_cards import InfoCardPage, InfoCardWidget, hides_too_much
from .widgets.lead_line import LeadLine
from .widgets.lenses import LensDisplay
from .widgets.lesson_panel import LessonPanel
from .widgets.market_tab import MarketTab
from .widgets.overlays import Banner, Legend, zoom_card
from .widgets.review_panel import ReviewPanel
from .widgets.secret_sign import SecretSign
from .widgets.side_panel import SidePage, SidePanel
from .widgets.strip import Strip
from .widgets.timeline import Timeline


def _session_panels(style: UiStyle, session: Session) -> tuple[SidePage | None, QWidget | None]:
    """What a lesson, a review or a challenge adds to the side panel, and under the table."""
    if isinstance(session, LessonSession):
        return LessonPanel(style, session.run.lesson), None
    if isinstance(session, ReviewSession):
        return ReviewPanel(style, session) if session.is_judged else None, Timeline(style, session)
    if isinstance(session, ChallengeSession):
        return ChallengePanel(style, session), None
    return None, None


class TableScreen(QWidget):
    """Assembles the table's scene and widgets, and updates them from each `TableState`."""

    #: A new state has been drawn. The argument is the reports of what has just happened.
    state_drawn = Signal(object)
    #: There is a new card to answer, or another person is asked.
    asked_anew = Signal()
    card_changed = Signal()

    def __init__(
        self, context: AppContext, session: Session, go_home: Callable[[], object]
    ) -> None:
        super().__init__()
        self._context, self._session, self._game = context, session, session.match.game
        self.state = session.state
        self._style = style = context.style.for_match(session.match)
        self._announced: Seat | None = None
        self._put_down: str | None = None
        self._prompt_places: tuple[str, ...] = ()
        self._is_tight = is_tight(style, self._game.presenter)
        self._is_supply_open = False
        self.info_card: InfoCardWidget | InfoCardPage | None = None

        self._area = area = QWidget()
        self.scene = TableScene(style, self._game.presenter, self)
        self._marks = Marks(self.scene)
        self.feedback = Feedback(self.scene, self._marks, area)
        self.hand = Hand(self.scene, self._marks, self.feedback)
        self.key_cursor = Cursor(self.scene, self._marks, self.hand)
        finger = Finger(self.scene, self.hand, self.feedback.close_up)
        self.view = TableView(self.scene, self.hand, self.key_cursor, finger, area)
        self.view.setAccessibleName(style.tr(self._game.box.title))
        self.buttons = ButtonColumn(style, area)
        self.market_tab = MarketTab(self.scene, area)
        self.secret_sign = SecretSign(style, area)
        self.banner, self.legend = Banner(style, area), Legend(style, area)
        self.lens = LensDisplay(self.scene, self.next_lens, area)
        self.guidance = Guidance(context, session.match, self.state, self.scene, self._marks, area)
        self.recap = RecapDisplay(session, self.scene, self.view, area)
        self.lead = LeadLine(style, area)
        self._build_frame(go_home)
        self.setFocusProxy(self.view)

        area.installEventFilter(self)
        session.changed.connect(self._on_state_changed)
        context.settings_changed.connect(self._arrange)
        self.market_tab.switched.connect(self._on_unfolded)
        self.hand.changed.connect(self._on_hand)
        self.hand.played.connect(self._play)
        self.hand.peeked.connect(self._peek)
        self.hand.consulted.connect(self._consult)
        self.secret_sign.left_unattended.connect(self._close_secrets)
        self.view.confirmed.connect(self.buttons.confirm)
        self.view.passed.connect(self.buttons.give_up.run)
        self.view.dismissed.connect(self._dismiss)
        self.hand.refused.connect(self._on_refusal)
        self.feedback.rule_title = self.guidance.rule_title
        self.feedback.close_up.toggled.connect(self._show_turn)
        self.feedback.rule_asked.connect(self.show_rule)
        self.log.rule_asked.connect(self.show_rule)
        self.log.pointed.connect(self._light)
        self.recap.pointed.connect(self._light)
        self.scene.board.moved.connect(self.hand.clear_feedback)
        self.scene.board.settled.connect(self.hand.show_aim)
        self.narrator = Narrator(style, self.view, self._spoken_summary)
        self.state_drawn.connect(self.narrator.announce_reports)
        self.hand.refused.connect(self.narrator.announce_refusal)
        for signal in (self.hand.changed, self.key_cursor.moved, self.card_changed):
            signal.connect(self.narrator.announce_changes)
        self._sounds = SoundCues(context, self.state, self.scene.animator)
        self._is_arranged = False
        when_idle(self, self._after_first_paint())

    def detach(self) -> None:
        """Disconnect from the session, since another screen takes this one's place."""
        self._session.changed.disconnect(self._on_state_changed)
        self._context.settings_changed.disconnect(self._arrange)
        self.scene.release_pixmaps()

    def take_over(self, other: "TableScreen") -> None:
        """Keep what the player had done on a screen that was built for another size or look."""
        self.scene.board.copy_camera(other.scene.board)
        self.side.copy_page(other.side)
        self.market_tab.copy_choice(other.market_tab)
        self._is_supply_open = other._is_supply_open
        self.guidance.take_over(other.guidance)
        if self._is_arranged:
            self._on_unfolded()
            if other.state.view is self.state.view:
                self.hand.take_over(other.hand)
                self.key_cursor.take_over(other.key_cursor)

    def _after_first_paint(self) -> Iterator[object]:
        """Give the first tip, which has to load the whole rules reference, then preload."""
        self.guidance.give_tips(())
        yield from preload_game(self._style, self._game.box.id)

    def _build_frame(self, go_home: Callable[[], object]) -> None:
        style, tr, board = self._style, self._style.tr, self.scene.board
        self.undo_button = icon_button(style, "app/undo", tr("undo"), self.undo)
        self.redo_button = icon_button(style, "app/redo", tr("redo"), self.redo)
        log_button = icon_button(style, "app/log", tr("log"), self.toggle_log)
        home_button = icon_button(style, "app/home", tr("home"), go_home)
        rule_button = icon_button(style, "app/book", tr("see-rule"), self._open_book)
        self.hint_button = icon_button(style, "app/hint", tr("hint"), self.hint)
        tools = self.hint_button, rule_button, self.undo_button, self.redo_button
        self.strip = Strip(style, (*tools, log_button, home_button))

        for stepper in (self.undo_button, self.redo_button):
            stepper.setProperty(REPEATABLE, True)

        self.page, self.foot = _session_panels(style, self._session)
        self.side = SidePanel(
            style,
            self._session.match,
            self.guidance.subjects,
            self.toggle_log,
            self.page,
            self.recap.panel,
        )
        self.log = self.side.log
        self._zoom_card = zoom_card(style, board)
        for card in filter(None, (self.side, self._zoom_card, self.foot)):
            card.setParent(self._area)
        layout = column(style, self.strip, self._area, gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def hint(self) -> None:
        """Give a hint; or, while a finger has a move on show, an opinion of that move."""
        self.banner.hide()
        if self.hand.aimed and self.hand.previewed_move and isinstance(self._session, GameSession):
            self.what_about()
        else:
            self.hand.put_back()
            self._session.hint()

    def what_about(self) -> None:
        self._session.what_about(self.hand.previewed_move)

    def toggle_log(self) -> None:
        if self._is_tight:
            self._context.change(show_log_with_side_tray=not self.shows_log)
        else:
            self._context.change(show_log=not self.shows_log)

    @property
    def shows_log(self) -> bool:
        return self._context.settings.shows_log(self._is_tight)

    def show_rule(self, *messages: Message) -> None:
        if not (self.shows_log or self.page):
            self.toggle_log()
        self.guidance.tip.hide()
        if isinstance(self.info_card, InfoCardPage):
            self._dismiss()
        self.side.show_rule(*messages)

    def _open_book(self) -> None:
        """A finger has no key for `look_up`, but leaves its tooltip on show."""
        tooltip = self.feedback.tooltip
        self.show_rule(*(tooltip.messages if tooltip else ()))

    def look_up(self) -> None:
        """Open the rules at what the tooltip, or else the card, speaks of."""
        card = self.feedback.tooltip or (self.state.card and self.state.card.content)
        self.show_rule(*(card.messages if card else ()))

    def show_aims(self) -> None:
        self._session.show_aims()

    def next_lens(self) -> None:
        self._session.next_lens()
        self.read_lens()

    def read_lens(self) -> None:
        self.narrator.announce(self.lens.sentences())

    def undo(self) -> None:
        """Put the piece back, or else take back the last choice."""
        if self.hand.is_busy or self.hand.aimed:
            self.hand.put_back()
        else:
            self._session.undo()

    def redo(self) -> None:
        self._session.redo()

    def _peek(self) -> None:
        self._session.peek()

    def _close_secrets(self) -> None:
        self._session.close_secrets()

    def _consult(self, word: str) -> None:
        if word == SUPPLY:
            self._is_supply_open = not self._is_supply_open
            self._on_unfolded()
        else:
            self._is_supply_open = False
            self._session.consult(word)

    def _dismiss(self) -> None:
        self._session.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle Esc and the arrows when a button has the focus."""
        if event.key() == Qt.Key.Key_Escape:
            self.view.setFocus()
            self._dismiss()
        elif event.key() in ARROWS and self.buttons.isAncestorOf(self.focusWidget() or self):
            self.view.setFocus()
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._arrange()
        return False

    def _arrange(self) -> None:
        settings, size = self._context.settings, self._area.size()
        self.scene.animator.milliseconds = MILLISECONDS[settings.motion]
        self.view.resize(size)
        with_side = self.shows_log or self.page is not None
        foot = self.foot.sizeHint().height() if self.foot else 0
        self.scene.fit_into(QSizeF(size), with_side, self.devicePixelRatioF(), foot)
        where = self.scene.arrangement
        if self.foot:
            self.foot.setGeometry(where.foot.toRect())
        self.side.setGeometry(where.log.toRect())
        self.side.setVisible(with_side)
        self.recap.dock(where.recap.toRect())
        self.lead.setGeometry(where.lead.toRect())
        self.guidance.dock_tip(self.side if with_side else None)
        self.buttons.setGeometry(where.buttons.toRect())
        self._zoom_card.adjustSize()
        if self._is_arranged:
            self.feedback.unpin()
            self._draw()
            self._show_card()
        else:
            self._is_arranged = True
            self._reset_hand()
            self._show([])
        self.scene.animator.finish()

    def _on_unfolded(self) -> None:
        self.feedback.unpin()
        self._draw()
        self._show_card()

    def _place_overlays(self, legend: Sequence[Note]) -> None:
        """Follow the board, which makes way for the market or lies under it."""
        where, px, zoom, tab = (
            self.scene.arrangement,
            self._style.px,
            self._zoom_card,
            self.market_tab,
        )
        corner = where.board.bottomRight().toPoint()
        if self._style.has_pill_row:
            top = where.pill_top(zoom.height())
            zoom.move(corner.x() - zoom.width(), top)
            is_covered = where.market.intersects(QRectF(zoom.geometry()))
            right = (round(where.market.left()) if is_covered else zoom.x()) - px(3)
            zoom.setVisible(not is_covered)
        else:
            zoom.move(corner - zoom.rect().bottomRight() - QPoint(px(7), px(7)))
            right = corner.x() - px(44)
        tab.place(right)
        self.legend.explain(self._marks.in_use(legend), where, right)
        has_legend = not self.legend.isHidden()
        if self._style.has_pill_row and self.state.layout.market:
            tab.setHidden(has_legend and tab.geometry().intersects(self.legend.geometry()))
            right = tab.x() - px(3)
        self.lens.follow(self.state, self.hand.is_busy, has_legend, right)
        lens = self.lens.button
        if lens.geometry().right() > right or (
            has_legend and lens.geometry().intersects(self.legend.geometry())
        ):
            lens.hide()

    def _play(self, move: str) -> None:
        self._put_down = move.split()[0]
        self._session.play(move)
        self._put_down = None

    def _on_refusal(self, refusal: Refusal) -> None:
        self._sounds.refuse()
        self._session.note_refusal(refusal)

    def _on_state_changed(self, reports: Sequence[Report]) -> None:
        before, state = self.state, self._session.state
        self.state = state
        if not self._is_arranged:
            return
        if state.view is not before.view and state.is_same_choice(before):
            self.hand.carry_over(Composer(self._game, state.view), state.help)
        elif state.view is not before.view or state.takes_moves != before.takes_moves:
            self._reset_hand()
        has_moved_on = state.view is not before.view or state.status is not before.status
        follows_move = has_moved_on and before.status is Status.PERSON
        if follows_move:
            self.guidance.tip.hide()
        self._show(reports)
        if has_moved_on:
            self.guidance.give_tips(reports, follows_move)
        self._sounds.follow(state, reports, bool(self._travels(reports)))
        self.state_drawn.emit(reports)
        if state.asks_anew(before):
            self.asked_anew.emit()

    def _reset_hand(self) -> None:
        """Begin a move from the viewer's view alone, so that highlights leak no secret."""
        state = self.state
        self.hand.reset(Composer(self._game, state.view) if state.takes_moves else None, state.help)

    def _travels(self, reports: Sequence[Report]) -> list[Travel]:
        """A piece that the player has just put down by hand has no way to travel."""
        return [t for report in reports for t in report.travels if t.source != self._put_down]

    def _show(self, reports: Sequence[Report]) -> None:
        state = self.state
        self._draw(self._travels(reports))

        self.log.show_turns(state)
        self.undo_button.setEnabled(state.can_undo)
        self.redo_button.setEnabled(state.can_redo)
        self.hint_button.setEnabled(state.can_hint)
        is_made = state.status is Status.END_TURN
        name = self._style.tr("what-about") if is_made else self._style.tr("hint")
        self.hint_button.setToolTip(name)
        self.hint_button.setAccessibleName(name)
        self._show_card()
        seat, is_quiet = state.acting, self.info_card or self.page
        if state.takes_moves and seat is not None and seat != self._announced and not is_quiet:
            pieces = [(s.rect, 1) for s in self._choices() if s.sprite.role is Role.PIECE]
            self.banner.announce(seat, self.scene.arrangement.board.toRect(), pieces)
        if state.status in (Status.PERSON, Status.COMPUTER):
            self._announced = seat

    def _choices(self) -> list[Spot]:
        return [spot for spot in self.scene.spots() if self.hand.accepts(spot)]

    def _on_hand(self) -> None:
        self.banner.hide()
        before = self.state
        self._session.clear_table()
        if self.state is before:
            self._draw()

    def _draw(self, travels: Sequence[Travel] = ()) -> None:
        state, words = self.state, self.hand.words
        layout, prompt = state.layout, state.prompt
        if words:
            layout, prompt = (
                staged(self._game.presenter.layout(state.view, words), state.hidden),
                self._game.presenter.prompt(state.view, words),
            )
        poll = self._game.rules.decision(state.view).poll
        asked = poll.seats if poll and state.acting is not None else ()
        wanted = self.hand.next_words or state.suggested[:2] or state.pointed
        self.market_tab.follow(layout, state.takes_moves, wanted)
        needed = [layout.supply.id] * self._is_supply_open + [*state.pointed, *state.suggested]
        needed += [] if state.consulted is None else [seat_word(state.consulted)]
        watched = self._announced if state.acting is None else state.waiting
        match, standings = self._session.match, state.standings
        zones = zones_of(
            self._style, match, standings, layout, state.acting, asked, needed, watched
        )
        self.scene.show(zones, travels)
        self.hand.highlight(layout.offer)
        self._place_overlays(layout.legend)
        self._prompt_places = prompt.places if self.hand.is_asked else ()
        self._light(())
        self.guidance.point(state)
        self.recap.follow(state, self.hand.is_busy)
        self.side.follow(state)
        self.lead.follow(state, has_room=not self.scene.arrangement.lead.isEmpty())
        self.secret_sign.follow(state.exposed, self.scene.arrangement.board.toRect())
        self._show_turn()
        if self.buttons.isAncestorOf(self.focusWidget() or self):
            self.view.setFocus()
        self.buttons.offer(self._hand_buttons() or state.buttons)
        self.key_cursor.follow()

    def _show_turn(self) -> None:
        state, rules = self.state, self._game.rules
        self.strip.show_turn(
            state.acting,
            self._instruction(),
            staged_progress(self._game.presenter.progress(state.view), state.hidden),
            rules.round(state.view),
            rules.is_last_round(state.view),
        )

    def _instruction(self) -> Message:
        hand = self.hand
        if hand.aimed:
            return Message("do-confirm")
        if self.feedback.close_up.takes_taps:
            return Message("do-close-up")
        if hand.words:
            return self._game.presenter.prompt(self.state.view, hand.words).message
        return Message("do-choose") if hand.is_busy else self.state.instruction

    def _hand_buttons(self) -> Buttons | None:
        hand = self.hand
        if not (hand.is_busy or hand.aimed):
            return None
        confirm = Action(Message("confirm-move"), hand.confirm) if hand.aimed else None
        return Buttons(main=confirm, back=Action(Message("put-back"), hand.put_back))

    def _show_card(self) -> None:
        if self.info_card and self.info_card.isAncestorOf(self.focusWidget() or self):
            self.view.setFocus()
        discard(self.info_card)
        card = self.state.card
        self.info_card = self._build_card(card) if card else None
        if card:
            self.feedback.close_up.hide()
            self.feedback.bubble.hide()
        self.card_changed.emit()
        if self.info_card and self.state.has_question and self.view.hasFocus():
            self.info_card.setFocus(Qt.FocusReason.TabFocusReason)

    def _build_card(self, card: ShownCard) -> InfoCardWidget | InfoCardPage:
        close = self._dismiss if card.can_close else None
        widget = InfoCardWidget(self._style, card.content, card.actions, close, self._area)
        board = self.scene.arrangement.board.toRect()
        goes_aside = self.page.takes_cards if self.page else hides_too_much(widget.size(), board)
        goes_aside |= card.keeps_aside and not self.side.isHidden()
        subject = subject_areas(self.scene, card.places)
        aside = self.scene.arrangement.seats if self.side.isHidden() else self.scene.arrangement.log
        is_clear = self.page or not any(map(aside.intersects, subject))
        if close and goes_aside and is_clear and not card.content.picture:
            discard(widget)
            return InfoCardPage(
                self._style, card.content, card.actions, close, aside.toRect(), self._area
            )
        obstacles = [
            *self.scene.obstacles({*card.places, *(spot.word for spot in self._choices())})
        ]
        if self.state.has_question:  # no answer comes up under the pointer
            pointer = QRectF(self._area.mapFromGlobal(QCursor.pos()), QSizeF(1, 1))
            obstacles.append((pointer.adjusted(-40, -40, 40, 40), 100 * VITAL))
        widget.setGeometry(card_place(self.scene, widget.size(), subject, obstacles))
        widget.show()
        return widget

    def _light(self, places: tuple[str, ...]) -> None:
        places = places or (self.state.card.places if self.state.card else ())
        self._marks.light("spotlight", places)
        self.scene.board.spotlight(places or self._prompt_places)

    def _spoken_summary(self) -> dict[str, str]:
        """The table in sentences, by subject, for the narrator."""
        tr, seat, main = self._style.tr, self.state.acting, self.buttons.main
        hand, scene, spot = self.hand, self.scene, self.key_cursor.spot
        is_lit = hand.is_asked and self.state.help is not Help.TABLE
        cursor = []
        if spot:
            is_legal = hand.accepts(spot)
            # With an empty hand, a place is only being looked at.
            verdict = is_legal if is_lit and (is_legal or hand.is_busy) else None
            cursor = descriptions.describe(spot, scene, verdict, self.feedback.bubble.text)
        can_press = main.isEnabled() and not main.isHidden()
        give_up = self.state.buttons.give_up
        return {
            "card": self.info_card.text if self.info_card else "",
            "hint": descriptions.hinted(self.state.suggested, scene),
            "secret": self.secret_sign.text(),
            "lesson": self.page.text if self.page else "",
            "tip": self.guidance.tip.text,
            "recap": self.recap.text,
            "turn": "" if seat is None else tr("turn-of", who=Who(seat)),
            "prompt": self.strip.prompt,
            "choices": descriptions.choices(self._choices() if is_lit else (), scene),
            "button": tr(Message("spoken-button", button=main.text())) if can_press else "",
            "give-up": tr(Message("spoken-give-up", button=give_up.label)) if give_up else "",
            "ending": self.strip.ending.text,
            "cursor": "\n".join(cursor),
        }
