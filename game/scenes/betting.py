"""Betting. The last round's result stays on the felt until the player touches the bet or deals."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from functools import partial

from game.modes.next_bet import NextBet, is_nearly_all_in
from game.rules.moves import NO_HAND
from game.scenes.shared.flying_chips import FlyingChips
from game.scenes.shared.table_flow import TableFlow
from game.scenes.shared.table_scene import TableScene
from game.ui import theme
from game.ui.art import chips as art
from game.ui.art import cloth, felt
from game.ui.art.chips import DENOMINATIONS, Chips, chips_for
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.scene import Control, ControlState
from game.ui.table import rail
from game.ui.table.bet_circle import Edit, circle_button, draw_chosen, edit_button
from game.ui.table.chips import OWN_CHIP, draw_next_bet, own_stacks, stack_places
from game.ui.table.layout import Chair, FullLayout
from game.ui.table.playback import Moment
from game.ui.theme import Align

_TAPPING_DEALS_AFTER = 1.0  # seconds for which Deal has been lit
_ALONG = {Command.LEFT: -1, Command.RIGHT: 1}


class Betting(TableScene):
    why_no_move = NO_HAND

    def __init__(self, flow: TableFlow) -> None:
        super().__init__(flow)
        self.bets = self.mode.bets
        self._flying = FlyingChips(self.context)
        self._deal_lit_for = 0.0
        self._dragged: tuple[float, Point] | None = None
        for chair, chips in self.bets.as_stacked.items() if flow.scene and not self.mode.why_no_bet else ():
            if chips:
                self._flying.fly(chips, self.layout.own_stacks, self.layout.chairs[chair].circle, chair)
        if flow.early_chip:
            self._add(*flow.early_chip)
            flow.early_chip = None

    @property
    def next_bet(self) -> NextBet:
        return self.bets.chosen

    @property
    def _chair(self) -> Chair:
        return self.mode.chair(self.bets.chair)

    def own_chips(self, moment: Moment) -> Decimal:
        return moment.after.bank - sum(self.bets.amounts)

    def catch_up(self) -> None:
        for bet in self.bets.by_chair.values():
            bet.suit(self.table.view)  # the player may have changed table
        self._deal_lit_for = 0
        super().catch_up()

    # Controls

    def bet_controls(self, window: Box) -> list[Control]:
        view, acts_on, chair = self.table.view, self.mode.deals, self._chair
        *chips, deal = self.rack_and_deal(window)
        rail.wake(deal, self._deal, self.mode.why_not_deal, acts_on)
        deal.takes_tapping = self.mode.tapping_deals and self._deal_lit_for >= _TAPPING_DEALS_AFTER
        if reason := self.mode.why_no_bet:
            return [*(replace(chip, why_not=reason) for chip in chips), deal]
        stacks = [] if isinstance(self.layout, FullLayout) else own_stacks(view.bank - self.next_bet.amount)
        return [
            *map(self._rack_chip, chips, DENOMINATIONS),
            deal,
            *(self._own_stack(*own) for own in stacks),
            *map(self._circle, self.bets.by_chair if len(self.bets.by_chair) > 1 else ()),
            *(
                self._stack(stack[0], place)
                for stack, place in stack_places(self.next_bet.chips, chair.chip_size)
            ),
            *(
                rail.wake(edit_button(chair, edit), partial(self._edit, edit), self._why_not(edit), acts_on)
                for edit in Edit
            ),
        ]

    def _rack_chip(self, chip: Control, value: int) -> Control:
        why_not, home = self.bets.why_not_add(self.table.view, value), chip.box.centre
        chip.drag, chip.drop = partial(self._drag, value), partial(self._drop_new_chip, value, home)
        chip.right_press = partial(self._take_off, value) if self.next_bet.amount >= value else None
        return rail.wake(chip, partial(self._add, value, home), why_not, self.mode.deals)

    def _circle(self, chair: int) -> Control:
        nth = list(self.bets.by_chair).index(chair) + 1
        return circle_button(f"seat {chair}", self.layout.chairs[chair], nth, partial(self._choose, chair))

    def _own_stack(self, stack: Chips, place: Point) -> Control:
        """One of the player's own stacks, which bets as its chip in the rack does."""
        value, (x, y) = int(stack[0]), self.layout.own_stacks
        rise = (len(stack) - 1) * OWN_CHIP * art.THICKNESS
        top = x + place[0], y + place[1] - rise

        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            if state.hover:
                canvas.put(canvas.picture(art.halo, OWN_CHIP), top, state.hover)

        return Control(
            f"own {value}",
            Box(top[0] - OWN_CHIP / 2, top[1] - 0.42 * OWN_CHIP, OWN_CHIP, 0.92 * OWN_CHIP + rise),
            partial(self._add, value, top),
            look,
            why_not=self.bets.why_not_add(self.table.view, value),
            radius=OWN_CHIP / 2,
            tab_stop=False,
            sound=None,
            drag=partial(self._drag, value),
            drop=partial(self._drop_new_chip, value, top),
            acts_on=self.mode.deals,
            name=f"Your stack of {value}s",
        )

    def _stack(self, value: float, place: Point) -> Control:
        """A stack in the circle. A click on it, or a drag out of the circle, takes one chip off."""
        (x, y), size = self._chair.circle, self._chair.chip_size
        box = Box.around((x + place[0], y + place[1] - size / 8), size, size * 9 / 8)
        return Control(
            f"stack {value:g}",
            box,
            partial(self._take_off, value),
            radius=size / 2,
            sound=None,
            drag=partial(self._drag, value),
            drop=partial(self._drop_from_circle, value),
            acts_on=self.mode.deals,
            name=f"Take a {value:g} off the bet",
        )

    def _why_not(self, edit: Edit) -> str | None:
        if edit is Edit.UNDO:
            return None if self.next_bet.can_undo else "Nothing to undo"
        if edit in (Edit.MAX, Edit.MORE):
            return "Already the most" if self.next_bet.amount >= self.bets.most(self.table.view) else None
        return None if self.next_bet.amount else "No bet yet"

    def on_command(self, command: Command, control: Control | None) -> bool:
        chairs = list(self.bets.by_chair)
        if command in _ALONG and len(chairs) > 1 and self.focus is None:
            self._choose(chairs[(chairs.index(self.bets.chair) + _ALONG[command]) % len(chairs)])
            return True
        return super().on_command(command, control)

    def on_too_soon(self, control: Control, cue: str, until: float) -> None:
        if not (self.mode.tapping_deals and control.id == "deal"):  # there, tapping on will deal
            super().on_too_soon(control, cue, until)

    def on_wheel(self, notches: int, at: Point | None) -> None:
        if self.mode.why_no_bet or at is None or (chair := self._chair_at(at)) is None:
            return
        self._choose(chair)
        edit = Edit.MORE if notches < 0 else Edit.LESS
        for _ in range(abs(notches)):
            if not self._why_not(edit):
                self._edit(edit)

    def _chair_at(self, at: Point) -> int | None:
        for chair in self.bets.by_chair:
            if self.layout.chairs[chair].box.inset(-20).holds(at):
                return chair
        return None

    def _choose(self, chair: int) -> None:
        self.bets.chair = chair

    def _drag(self, value: float, to: Point) -> None:
        self._dragged = value, to

    def _drop_new_chip(self, value: int, home: Point, at: Point) -> None:
        """Anywhere on the felt will do. Dropped elsewhere, the chip goes home."""
        window = self.layout.window
        put_back = (
            Box.around(self.layout.own_stacks, 3 * OWN_CHIP, 3 * OWN_CHIP).holds(at) and home[0] > window.cx
        )
        if not put_back and window.holds(at) and cloth.BAR_HEIGHT < at[1] < window.h - felt.RAIL_HEIGHT:
            self._choose(self._chair_at(at) or self.bets.chair)
            if not self.bets.why_not_add(self.table.view, value):
                self._add(value, at)
                return
        self._flying.fly((value,), at, home)

    def _drop_from_circle(self, value: float, at: Point) -> None:
        if self._chair_at(at) != self.bets.chair:
            self._take_off(value, at)

    # Changing the bet

    def _add(self, value: int, start: Point) -> None:
        self._change_to((*self.next_bet.kept, value), start)

    def _take_off(self, value: float, start: Point | None = None) -> None:
        self.context.sound.play("chip")
        self._change_to(self.next_bet.without(value), start)

    def _edit(self, edit: Edit) -> None:
        most = self.bets.most(self.table.view)
        if edit is Edit.UNDO:
            self._change_to(None)
        elif edit in (Edit.LESS, Edit.MORE):
            self._change_to(chips_for(self.next_bet.stepped(1 if edit is Edit.MORE else -1, most)))
        else:
            self._change_to(art.heap_for(most) if edit is Edit.MAX else ())

    def _change_to(self, chips: Chips | None, dropped_at: Point | None = None) -> None:
        """Set the bet to `chips`, or undo if None. Changed chips fly to or from the rack."""
        self.playback.play(self.mode.touch_bet())
        before = Counter(self.next_bet.chips)
        self.next_bet.undo() if chips is None else self.next_bet.change(chips)
        after = Counter(self.next_bet.chips)
        added, removed = tuple((after - before).elements()), tuple((before - after).elements())
        if removed:
            self._flying.land_bet()
            start = dropped_at if dropped_at and not added else self._chair.circle
            self._flying.fly(removed, start, self._home(removed))
        if added:
            start = dropped_at if dropped_at and not removed else self._home(added)
            self._flying.fly(added, start, self._landing_place(added), self.bets.chair)

    def _home(self, chips: Chips) -> Point:
        return rail.chip_box(self.layout.window, max(chips)).centre

    def _landing_place(self, added: Chips) -> Point:
        (x, y), size = self._chair.circle, self._chair.chip_size
        places = stack_places(self.next_bet.chips, size)
        if len(set(added)) > 1:
            return x, y
        stack, (across, down) = next(found for found in places if found[0][0] == added[0])
        return x + across, y + down - (len(stack) - len(added)) * size * art.THICKNESS

    def _deal(self) -> None:
        self.start(self.mode.deal())

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._flying.step()
        self._deal_lit_for = 0 if self.mode.why_not_deal else self._deal_lit_for + seconds

    # The picture

    def ask_aloud(self, canvas: Canvas) -> None:
        if not self.context.loop.narrator.on or self.playback.busy:
            return
        if not self.mode.why_no_bet:
            seats, amount = list(self.bets.by_chair), self.next_bet.amount
            how = "" if canvas.by_gamepad else ". Keys 1 to 5 add chips"
            seat = f" on seat {seats.index(self.bets.chair) + 1}" if len(seats) > 1 else ""
            canvas.say(
                f"Your bet{seat} is {amount:,}" if amount else f"Place your bet{seat}{how}", self.mode.deals
            )

    def draw_bet(self, canvas: Canvas, moment: Moment) -> None:
        view = self.table.view
        if self.mode.why_no_bet and not self.next_bet.chips:
            return
        if len(self.bets.by_chair) > 1:
            draw_chosen(canvas, self._chair)
        for chair, chips in self.bets.as_stacked.items():
            name = "Next bet" if moment.after.hands else "Bet"
            draw_next_bet(canvas, self.layout.chairs[chair], chips, name, self._flying.landed(chair, chips))
        if not self.next_bet.chips and not (moment.after.hands and isinstance(self.layout, FullLayout)):
            hint = "Choose a chip to bet" if canvas.by_gamepad else "Click a chip to bet"
            hint = "Running low. Choose a bet" if is_nearly_all_in(view) else hint
            above, width = (74, 260) if isinstance(self.layout, FullLayout) else (0, 130)
            x, y = self._chair.circle
            canvas.paragraph(
                hint, Box.around((x, y - above), width, 52), theme.LABEL, theme.FELT_INK, Align.CENTRE
            )

    def draw_over(self, canvas: Canvas) -> None:
        held = next((control for control in self.controls(canvas.box) if control.id == self.held), None)
        if held and held.drag and self._dragged and not held.box.holds(self._dragged[1]):
            value, at = self._dragged
            canvas.glow(Box.around(at, 66, 66).moved(6, 18), theme.SHADOW_DEEP, 10, 33)
            canvas.put(canvas.picture(art.chip, value, 76), at)
        self._flying.draw(canvas, self._chair.chip_size)
