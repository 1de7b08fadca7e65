from datetime import date
from decimal import Decimal

from game.formatting import quoted, write_average, write_chips, write_date, write_percent


def test_amounts_are_written_exactly():
    assert [write_chips(Decimal(text)) for text in ("1037.5", "1000.0", "-0", "10")] == [
        "1,037.5",
        "1,000",
        "0",
        "10",
    ]
    assert [write_chips(net, signed=True) for net in (25, -25, 0)] == ["+25", "−25", "0"]


def test_averages_keep_a_decimal_until_the_hundreds_and_a_small_cost_is_not_nothing():
    assert [write_average(chips, signed=True) for chips in (8.44, -0.04, -53.47, 1204.4)] == [
        "+8.4",
        "0.0",
        "−53.5",
        "+1,204",
    ]
    assert [write_average(chips) for chips in (0.04, 0.25, 98.04)] == ["under 0.1", "0.2", "98.0"]


def test_percentages_and_dates():
    assert [write_percent(share) for share in (0.00426, 0.0569, 0.23)] == ["0.43%", "5.7%", "23%"]
    assert (write_date(date(2026, 5, 3)), write_date(date(2026, 5, 3), year=False)) == ("3 May 2026", "3 May")


def test_a_short_value_is_quoted_whole_and_a_long_one_is_cut():
    assert [quoted(value) for value in ("8x", 3, None, Decimal("1.5"))] == [
        "'8x'",
        "3",
        "None",
        "Decimal('1.5')",
    ]
    for huge in "x" * 10**6, b"x" * 10**6, 1 << 10**7, [["x" * 99] * 99] * 99, Decimal("1" * 10**6):
        assert len(quoted(huge)) < 60
