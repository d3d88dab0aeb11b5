from datetime import date, datetime, time, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.io.cell_formats import as_shown

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
SCALED = '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0'


@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1909.0, "General", "1909"),
        (4006381333931, "General", "4006381333931"),
        (-3, "General", "-3"),
        (2.675, "0.00", "2.675"),
        (1.5, "0.0#", "1.5"),
        (7, "00000", "00007"),
        (0.256, "0.0%", "25.6%"),
        (1234.5, '#,##0.00 "km"', "1,234.50 km"),
        (12, "#,##0.00\\ [$€-407]", "12.00 €"),
        (-12.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "-$12.50"),
        (-12, "0;[Red]-0", "-12"),
        (2500000, '0.0,,"M"', "2.5M"),
        (12345, "0.00E+00", "1.2345E+04"),
        (5551234, "000-0000", "5551234"),
        (12345678, "000-00-0000", "012345678"),
        (1.5, "# ?/?", "1.5"),
        (7, "@", "7"),
        (0, ACCOUNTING, "0"),
        (-5, ACCOUNTING, "-$5.00"),
        (-5, '0" kg";[Red]0" kg"', "-5 kg"),
        (-5, "+0;[Red]0", "-5"),
        (-5, "[Red][<0]0;0", "-5"),
        (-5, '[<0]0" below";0" above"', "5 below"),
        (-5, "0.0;@", "-5.0"),
        (1, '[=1]0" day";0" days"', "1 day"),
        (-2, '[=1]0" day";0" days"', "-2 days"),
        (2500, SCALED, "2.5K"),
        (-2500, SCALED, "-2500"),
        (-1, '"yes";"yes";"no"', "yes"),
        (5, "0 \\k\\g.", "5 kg."),
        ("secret", ";;;", ""),
        (True, "General", "TRUE"),
        (datetime(1909, 3, 7), "mm-dd-yy", "1909-03-07"),
        (date(1909, 3, 7), "[$-409]d\\ mmmm\\ yyyy;@", "7 March 1909"),
        (datetime(2020, 3, 7, 14, 5), "dd/mm/yyyy h:mm AM/PM", "07/03/2020 2:05 PM"),
        (time(0, 4, 9), "mm:ss", "04:09"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
        (timedelta(minutes=-90), "[h]:mm", "-1:30"),
        (timedelta(seconds=3599.96), "[m]:ss.0", "60:00.0"),
        (time(0, 1, 23, 450000), "mmss.0", "01:23.5"),
        (datetime(2019, 3, 7), "dd.mm.yyyy", "07.03.2019"),
        (datetime(2019, 3, 7), 'yyyy"年"m"月"d"日"', "2019年3月7日"),
        (datetime(2019, 3, 7), "d mmmm bbbb", "2019-03-07"),
        (datetime(2019, 3, 7, 9, 5), "yyyy-mm-ddThh:mm", "2019-03-07T09:05"),
    ],
)
def test_a_cell_as_the_sheet_shows_it(value, format, shown):
    assert as_shown(value, format) == shown


@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [
        (2.675, "0.00", "2.68"),
        (1 / 3, "0%", "33%"),
        (1 / 3, "General", "0.3333333333"),
        (4006381333931, "General", "4006381333931"),
        (-0.2, "0", "0"),
        (12345, "0.00E+00", "1.23E+04"),
    ],
)
def test_the_result_of_a_formula_is_rounded(value, format, shown):
    assert as_shown(value, format, is_formula=True) == shown


@given(
    st.decimals(-(10**8), 10**8, places=5),
    st.sampled_from(["General", "0", "#,##0.00", "0.0;[Red]0.0", "0;(0)", "0.0E+00", ACCOUNTING]),
)
def test_a_typed_number_keeps_its_value(number, format):
    assert Decimal(as_shown(float(number), format).replace(",", "").replace("$", "")) == number
