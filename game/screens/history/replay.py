"""A past round played again on the table. It has its own playback and never touches the live game."""

from dataclasses import replace
from decimal import Decimal

from game.coach.grading import Grade
from game.context import Context
from game.formatting import counted, write_average
from game.records.rounds import GradedMove, Replay, Round
from game.rules.moves import Action
from game.rules.view import Phase
from game.screens.history import layout, wording
from game.screens.history.move_line import draw_move_line
from game.screens.history.replay_player import ReplayPlayer
from game.ui import page, theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.table import rail, renderer
from game.ui.table.bank import bank_shown, draw_bank
from game.ui.table.coach import Coach
from game.ui.table.coach_reactions import in_its_turn, reaction_to, what_to_watch
from game.ui.table.coach_verdicts import verdict_speech
from game.ui.table.commentary import say_event, say_felt
from game.ui.table.layout import TableLayout, layout_for
from game.ui.table.playback import Playback
from game.ui.table.speech_bubble import Speech, Topic
from game.ui.theme import Align
from game.ui.widgets import pill

_PAUSE, _PAUSE_AT_A_MISTAKE = 1.4, 3.5
_ONLY_A_REPLAY = "This is only a replay"


class ReplayScreen(Scene):
    read_whole = False

    def __init__(self, context: Context, past: Round, moves: dict[int, GradedMove], replay: Replay) -> None:
        self.context = context
        self._past = past
        self._moves = [moves.get(step) for step in range(len(past.moves))]
        playback = Playback(replay.start, context.sound.play)
        playback.pace = context.pace
        playback.on_landing = lambda event, after: context.loop.narrator.say(
            say_event(event, after, totals=True)
        )
        pauses = [_PAUSE_AT_A_MISTAKE if move and move.cost else _PAUSE for move in self._moves]
        self.replayer = ReplayPlayer(replay, playback, pauses)
        self._coach = Coach()

    @property
    def _layout(self) -> TableLayout:
        return layout_for(self.context.loop.canvas.box, self.replayer.playback.shown)

    def controls(self, window: Box) -> list[Control]:
        replayer, rules = self.replayer, self._past.rules
        restart, back, forward = rail.rack_box(window).columns(3, layout.GAP)
        label, press = ("Pause", replayer.pause) if replayer.playing else ("Play", replayer.play)
        ways = (
            ("restart", "Restart", restart, Command.REPLAY, replayer.restart, None),
            (
                "step back",
                "Back",
                back,
                Command.LEFT,
                replayer.back,
                "At the start" if replayer.at_start else None,
            ),
            (
                "step",
                "Step",
                forward,
                Command.RIGHT,
                replayer.forward,
                "At the end" if replayer.at_end else None,
            ),
        )
        buttons = [
            rail.wake(rail.big_button(id, name, box, (command,), theme.DECLINE), go, why_not, None)
            for id, name, box, command, go, why_not in ways
        ]
        play = rail.wake(replace(rail.deal_button(window, label), commands=(Command.GO,)), press, None, None)
        offered = rail.actions_offered(replayer.playback.shown.phase is Phase.INSURANCE, rules)
        moves = [rail.move_button(window, action, rules) for action in offered]
        return [
            page.back_link(self.context.stack.pop, "History"),
            *(replace(control, irreversible=False) for control in (*buttons, play)),
            # R restarts here, so Surrender goes without its key.
            *(
                replace(move, why_not=_ONLY_A_REPLAY, commands=tuple({*move.commands} - {Command.SURRENDER}))
                for move in moves
            ),
            *self._coach.controls(
                self._layout, self.context.session.settings.why_pinned, self.context.pin_why
            ),
        ]

    def notice_space(self, window: Box) -> Box:
        return layout.replay_notices(self._layout)

    def step(self, seconds: float) -> None:
        if self.replayer.step(seconds):
            self.context.loop.redraw()

    @property
    def _move(self) -> GradedMove | None:
        """The decision that the replay has got to."""
        reached = self.replayer.reached
        return self._moves[reached - 1] if 0 < reached <= len(self._moves) else None

    @property
    def _ringed(self) -> Action | None:
        move = self._move
        return move.right_move if move and not (move.by_the_count or self.replayer.playback.busy) else None

    def refresh(self, window: Box) -> None:
        moment = self.replayer.playback.moment()
        speech = in_its_turn(self._speech(), moment)
        ringed = self._ringed and rail.move_box(window, self._ringed, self._past.rules)
        self._coach.update(self.context.loop.now, speech, ringed, reaction_to(moment, speech))
        self._coach.explain(self.context.session.settings, self.context.session.odds)
        self._coach.aside = len(moment.after.hands) > 2 and len(moment.after.seats) == 1

    def state_in_words(self) -> str:
        return say_felt(self.replayer.playback.shown, totals=True)

    def draw(self, canvas: Canvas) -> None:
        moment = self.replayer.playback.moment(self.context.loop.lag)
        renderer.draw_table(canvas, moment, bank_shown(moment), {}, coach_speaks=self._coach.speaking)
        self._draw_bar(canvas)
        self._coach.draw(canvas, self._layout, what_to_watch(self._layout, moment))
        self._draw_moves(canvas, self._layout.replay_moves)

    def draw_over(self, canvas: Canvas) -> None:
        renderer.draw_flights(canvas, self.replayer.playback.moment(self.context.loop.lag), {})
        self._coach.draw_ring(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        page.draw_bar(canvas)
        x, y = layout_for(canvas.box).bank
        pill(
            canvas,
            f"Replay of round {self._past.number:,}",
            (x / 2 + 50, y),
            theme.LABEL,
            theme.INK,
            theme.GOLD,
        )
        draw_bank(canvas, bank_shown(self.replayer.playback.moment()), "play chips at the time")
        canvas.text(
            wording.table_and_time(self._past, self.context.name_of(self._past.rules)),
            (canvas.box.right - 26, y),
            theme.LABEL,
            theme.SOFT,
            Align.RIGHT,
        )

    def _speech(self) -> Speech:
        reached = self.replayer.reached
        if reached > len(self._moves):
            mistakes = self._past.mistakes
            title = counted(mistakes, "mistake") if mistakes else "No mistakes"
            text = wording.luck_and_skill(self._past).sentence + "."
            return Speech(title, text, Mood.CALM if mistakes else Mood.PLEASED)
        move = self._move
        if move is None or move.verdict is None:
            return Speech(
                "Let’s see it again", f"{_ONLY_A_REPLAY}. Your game is waiting just as you left it."
            )
        if move.by_the_count or not wording.still_stands(move):
            return Speech(wording.what_was_done(move), wording.comment(move))
        grade = Grade(move.verdict, move.cost / move.bet)
        return verdict_speech(Topic(move.spot, Decimal(move.bet), made=move.action), grade)

    def _draw_moves(self, canvas: Canvas, box: Box) -> None:
        """The move in hand, between its neighbours."""
        canvas.panel(box)
        if not self._moves:
            canvas.text("There was no decision to make.", box.centre, theme.BODY, theme.MUTED, Align.CENTRE)
        now, lines = self.replayer.reached - 1, box.inset(layout.BAR).rows(layout.REPLAY_MOVES)
        first = max(0, min(now - 1, len(self._moves) - len(lines)))
        for step, line in zip(range(first, len(self._moves)), lines, strict=False):
            if step == now:
                canvas.panel(line, theme.RAISED, layout.GAP, theme.BRASS)
            move, ink = self._moves[step], theme.IVORY if step <= now else theme.MUTED
            done = wording.what_was_done(move) if move else rail.MOVE_NAMES[self._past.moves[step]]
            cost = (
                f"Cost {write_average(move.cost)}"
                if move and move.cost and len(self._past.seats) == 1
                else ""
            )
            draw_move_line(canvas, line.inset(layout.GAP, 0), move and move.verdict, done, cost, ink)
