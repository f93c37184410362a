"""The table screen: it shows what the director has reached, and forwards what the hand plays."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QSizeF, Signal
from PySide6.QtWidgets import QWidget

from ...core.composer import Composer
from ...core.messages import Message, Refusal, Seat, Who
from ...core.playback import Status
from ...core.reports import Note, Prompt, Report, Story, Travel
from ...core.sprites import Button, Layout, Role, seat_word
from ..chimes import Chimes
from ..controls import column, discard, icon_button
from ..desk import Desk
from ..idle import when_idle
from ..preparation import prepare_game
from . import orders
from .actions import Action, Actions, Question
from .cursor import Cursor
from .director import Director
from .feedback import Feedback
from .guidance import Guidance
from .hand import Hand
from .layer import Spot
from .marks import Marks
from .motion import MILLISECONDS
from .narrator import Narrator
from .overlays import Banner, Legend, StoryCard, zoom_card
from .scene import TableScene, Zones, zones_of
from .side import SidePanel
from .story_page import StoryPage, hides_too_much
from .strip import Strip
from .view import TableView


class TableScreen(QWidget):
    story_changed = Signal()

    def __init__(
        self,
        desk: Desk,
        director: Director,
        go_home: Callable[[], object],
        show_results: Callable[[], object],
    ) -> None:
        super().__init__()
        self._desk, self._director, self._show_results = desk, director, show_results
        self._game, self._playback = director.match.game, director.playback
        self._skin = skin = desk.skin.for_match(director.match)
        self._announced: Seat | None = None
        self._put_down: str | None = None
        self._question: Question | None = None
        #: The seat whose board lies in the tray, where that is not the acting one.
        self._consulted: Seat | None = None
        self._story_places: tuple[str, ...] = ()
        self._prompt_places: tuple[str, ...] = ()
        self.story: StoryCard | StoryPage | None = None

        self._area = area = QWidget()
        self.scene = TableScene(skin, self._game.tray_height, self)
        self._marks = Marks(self.scene)
        self.feedback = Feedback(self.scene, self._marks, area)
        self.hand = Hand(self.scene, self._marks, self.feedback)
        self.keys = Cursor(self.scene, self._marks, self.hand)
        self.view = TableView(self.scene, self.hand, self.keys, area)
        self.view.setAccessibleName(skin.words(self._game.box.title))
        self.buttons = Actions(skin, area)
        self.banner, self.legend = Banner(skin, area), Legend(skin, area)
        self.guidance = Guidance(desk, director, self.scene, self._marks, area)
        self._build_frame(go_home)
        self.setFocusProxy(self.view)

        area.installEventFilter(self)
        director.shown.connect(self._follow)
        desk.settings_changed.connect(self._arrange)
        self.hand.changed.connect(self._on_hand)
        self.hand.played.connect(self._play)
        self.hand.peeked.connect(director.peek)
        self.hand.consulted.connect(self._consult)
        self.view.released.connect(director.close_secrets)
        self.view.confirmed.connect(self.buttons.main.run)
        self.view.touched.connect(director.cut_breath_short)
        self.view.dismissed.connect(self._dismiss)
        self.hand.refused.connect(self._on_refusal)
        self.feedback.rule_asked.connect(self.show_rule)
        self.log.rule_asked.connect(self.show_rule)
        self.log.pointed.connect(self._light)
        self.scene.board.moved.connect(self.hand.look_away)
        self.narrator = Narrator(self, director)
        Chimes(desk, director, self.hand)
        self._is_laid = False
        when_idle(self, self._settle_in())

    def _settle_in(self) -> Iterator[object]:
        """The first tip waits for the table to be drawn, since it needs all the rules read."""
        self._give_tips(())
        yield from prepare_game(self._skin, self._game.box.id)

    def _build_frame(self, go_home: Callable[[], object]) -> None:
        skin, words, board = self._skin, self._skin.words, self.scene.board
        self.undo_button = icon_button(skin, "app/undo", words("undo"), self.undo)
        self.redo_button = icon_button(skin, "app/redo", words("redo"), self.redo)
        log_button = icon_button(skin, "app/log", words("log"), self.toggle_log)
        home_button = icon_button(skin, "app/home", words("home"), go_home)
        rule_button = icon_button(skin, "app/book", words("see-rule"), self.show_rule)
        self.hint_button = icon_button(skin, "app/hint", words("hint"), self.hint)
        tools = self.hint_button, rule_button, self.undo_button, self.redo_button
        self.strip = Strip(skin, (*tools, log_button, home_button))

        director = self._director
        self.page, self.foot = director.side_page(skin), director.foot(skin)
        self.side = SidePanel(
            skin, director.match, self.guidance.subjects, self.toggle_log, self.page
        )
        self.log = self.side.log
        self._zoom_card = zoom_card(skin, board)
        for card in filter(None, (self.side, self._zoom_card, self.foot)):
            card.setParent(self._area)
        layout = column(skin, self.strip, self._area, gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def hint(self) -> None:
        self.hand.put_back()
        self._director.hint()

    def toggle_log(self) -> None:
        self._desk.change(show_log=not self._desk.settings.show_log)

    def show_rule(self, *messages: Message) -> None:
        if not (self._desk.settings.show_log or self.page):
            self.toggle_log()
        self.guidance.tip.hide()
        if isinstance(self.story, StoryPage):
            self._dismiss()
        self.side.show_rule(*messages)

    def show_aims(self) -> None:
        self._director.tell_aims()
        self._show_story()

    def undo(self) -> None:
        """Put the piece back, or else take back the last choice."""
        if self.hand.is_busy:
            self.hand.put_back()
        elif self._playback.can_undo():
            anyway = Action(Message("undo-anyway"), self.undo)
            question = Question(Message("undo-title"), Message("undo-reveals"), anyway)
            if self._playback.undo_hides_something() and self._question != question:
                self._ask(question)
            else:
                self._director.undo()

    def _ask(self, question: Question) -> None:
        self._question = question
        self._director.stop()
        self._show_story()
        self._show_buttons()

    def _press(self, button: Button) -> None:
        if button.warning and self._director.is_real_game:
            play = Action(button.label, partial(self._director.play, button.word))
            self._ask(Question(None, button.warning, play))
        else:
            self._play(button.word)

    def _consult(self, word: str) -> None:
        if self._game.look_at:
            seat = next(s for s in range(len(self._layout.panels)) if seat_word(s) == word)
            own = self.hand.is_asked and seat == self._director.match.to_act
            self._consulted = None if own or seat == self._consulted else seat
            self._draw()

    def redo(self) -> None:
        self._director.redo()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._arrange()
        return False

    def _arrange(self) -> None:
        settings, size = self._desk.settings, self._area.size()
        self.scene.animator.milliseconds = MILLISECONDS[settings.motion]
        self.view.resize(size)
        with_side = settings.show_log or self.page is not None
        foot = self.foot.sizeHint().height() if self.foot else 0
        self.scene.fit_into(QSizeF(size), with_side, self.devicePixelRatioF(), foot)
        where = self.scene.where
        if self.foot:
            self.foot.setGeometry(where.foot.toRect())
        self.side.setGeometry(where.log.toRect())
        self.side.setVisible(with_side)
        self.guidance.tip.place(where.log.toRect())
        self.buttons.setGeometry(where.buttons.toRect())
        self._zoom_card.adjustSize()
        inset = QPoint(self._skin.px(7), self._skin.px(7))
        corner = where.board.bottomRight().toPoint() - self._zoom_card.rect().bottomRight()
        self._zoom_card.move(corner - inset)
        if self._is_laid:
            self.feedback.unpin()
            self._draw()
            self._show_story()
        else:
            self._is_laid = True
            self._show([])
        self.scene.animator.finish()

    def _play(self, move: str) -> None:
        if caution := self.guidance.caution(move):
            self._draw()
            anyway = Action(Message("play-anyway"), partial(self._director.play, move))
            self._ask(Question(Message("caution-title"), caution, anyway))
            return
        self.guidance.tip.hide()
        self._put_down = move.split()[0]
        self._director.play(move)
        self._put_down = None

    def _on_refusal(self, refusal: Refusal) -> None:
        self._director.hear(refusal)
        self.guidance.point()
        self.side.refresh()

    def _follow(self, reports: Sequence[Report]) -> None:
        if self._is_laid:
            self._show(reports)
            self._give_tips(reports)

    def _give_tips(self, reports: Sequence[Report]) -> None:
        self.guidance.give_tips(reports)
        if self.story:  # a long one lies over the log too
            self.guidance.tip.stackUnder(self.story)

    def _show(self, reports: Sequence[Report]) -> None:
        match, playback = self._director.match, self._playback
        asked = self._director.status is Status.PERSON
        self._question = None
        self._consulted = None if asked else self._consulted
        self.hand.reset(
            Composer(self._game, self._game.view(match.state, match.to_act)) if asked else None,
            self.guidance.level,
        )
        # A piece that the player has just put down by hand has no way to travel.
        travels = [t for report in reports for t in report.travels if t.source != self._put_down]
        self._draw(travels)

        self.log.show_history(playback.history(), playback.report)
        self.undo_button.setEnabled(playback.can_undo())
        self.redo_button.setEnabled(playback.can_redo())
        self.hint_button.setEnabled(asked and self._director.is_real_game)
        self._show_story()
        seat, is_quiet = match.to_act, self.story or self.page
        if asked and seat is not None and seat != self._announced and not is_quiet:
            pieces = [(s.rect, 1) for s in self._choices() if s.sprite.role is Role.PIECE]
            self.banner.announce(seat, self.scene.where.board.toRect(), pieces)
        if asked or self._director.status is Status.COMPUTER:
            self._announced = seat

    def _choices(self) -> list[Spot]:
        return [spot for spot in self.scene.spots() if self.hand.accepts(spot)]

    def _on_hand(self) -> None:
        self._consulted = None
        self.banner.hide()
        self._dismiss()
        self._draw()

    def _draw(self, travels: Sequence[Travel] = ()) -> None:
        view, words = self._playback.view, self.hand.words
        if self._consulted is not None and self._game.look_at:
            self._layout = layout = self._game.look_at(view, self._consulted)
            travels = ()
        else:
            self._layout = layout = self._game.layout(view, words)
        prompt = self._game.prompt(view, words)
        self.scene.show(self._zones(layout, prompt), travels)
        self.hand.highlight(layout.offer)
        self._prompt_places = prompt.places if self.hand.is_asked else ()
        self._light(())
        self.guidance.point()
        self.side.refresh()
        recent = {} if words else self._playback.recent()  # they would blur the highlights
        self._marks.recent({place: self._skin.sides[seat] for place, seat in recent.items()})
        self.legend.explain(self._marks.in_use(layout.legend), self.scene.where.board.toRect())
        told = orders.instruction(self._director, self.hand, prompt)
        if self._consulted is not None:
            told = Message("do-consult", who=Who(self._consulted))
        self.strip.tell(orders.acting(self._director), told, self._game.progress(view))
        self._show_buttons()
        self.keys.follow()

    def _zones(self, layout: Layout, prompt: Prompt) -> Zones:
        acting = orders.acting(self._director)
        asked = prompt.poll.seats if prompt.poll and acting is not None else ()
        return zones_of(
            self._skin, self._director.match, self._playback.view, layout, acting, asked
        )

    def _show_buttons(self) -> None:
        director, status = self._director, self._director.status
        main: Action | None
        other: Action | None
        if self._question:
            other, main = self._answers(self._question)
        elif status is Status.OVER:
            main, other = Action(Message("results"), self._show_results), None
        elif self.hand.is_busy:
            main, other = None, Action(Message("put-back"), self.hand.put_back)
        elif status is Status.PERSON:
            main, other = orders.moves_as_buttons(director, self._layout.buttons, self._press)
        else:
            main, other = orders.waiting_buttons(director, Action(Message("undo"), self.undo))
        if self.buttons.isAncestorOf(self.focusWidget() or self):
            self.view.setFocus()
        self.buttons.offer(main or Action(Message("end-turn"), None), other)

    def _answers(self, question: Question) -> tuple[Action, Action]:
        return Action(Message("keep-playing"), self._dismiss), question.anyway

    def _show_story(self) -> None:
        if self.story and self.story.isAncestorOf(self.focusWidget() or self):
            self.view.setFocus()
        discard(self.story)
        self.story = None
        self.story_changed.emit()
        report, status = self._director.told, self._director.status
        actions: Sequence[Action] = ()
        if question := self._question:
            report = Report(story=Story(question.title, (Note(question.text),)))
            actions = self._answers(question)
        elif status is Status.CONTINUE:
            actions = (Action(Message("continue"), self._director.go_on),)
        elif status is Status.CURTAIN and (seat := orders.acting(self._director)) is not None:
            title, text = Message("curtain-title", who=Who(seat)), Note(Message("curtain-text"))
            report = Report(story=Story(title, (text,), self._skin.sides[seat].emblem))
            actions = (Action(Message("curtain-lift"), self._director.go_on),)
        self._story_places = report.places if report else ()
        self._light(())
        if report and report.story:
            close = None if actions or status is Status.STEP else self._dismiss
            self.story = self._lay_story(report.story, actions, close)

    def _lay_story(
        self, story: Story, actions: Sequence[Action], close: Callable[[], object] | None
    ) -> StoryCard | StoryPage:
        card = StoryCard(self._skin, story, actions, close, self._area)
        board = self.scene.where.board.toRect()
        goes_aside = self.page.takes_stories if self.page else hides_too_much(card.size(), board)
        if close and goes_aside and not (story.picture or self.side.isHidden()):
            discard(card)
            return StoryPage(self._skin, story, close, self.side.geometry(), self._area)
        vital = {*self._story_places, *(spot.word for spot in self._choices())}
        card.settle(board, self.scene.crowding(vital))
        return card

    def _dismiss(self) -> None:
        if self._question:
            self._question = None
            self._director.start()
            self._show_buttons()
        else:
            self._director.dismiss_story()
        self._show_story()

    def _light(self, places: tuple[str, ...]) -> None:
        self._marks.light("spotlight", places or self._story_places)
        self.scene.board.spotlight(places or self._story_places or self._prompt_places)
