/* A library may set the process's locale. Turkish has a decimal comma, and its own I. */
#include "support/scratch.h"
#include "support/test.h"

#include <catchcourt/os/parse.h>
#include <catchcourt/tables/dates.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/text.h>

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

static int speak_turkish(void **state)
{
    (void)state;
    setenv("LOCPATH", scratch_start(), 1);
    // NOLINTNEXTLINE(cert-env33-c): a constant command
    return system("localedef -i tr_TR -f ISO-8859-9 \"$LOCPATH/tr\"") != 0 ||
           !setlocale(LC_ALL, "tr") || *localeconv()->decimal_point != ',';
}

TEST(fractions_are_written_and_read_with_a_point)
{
    double value;
    assert_string_equal(decimal_fixed(38.449, 1).text, "38.4");
    assert_string_equal(decimal_fixed(-0.99996, 4).text, "-1.0000");
    assert_string_equal(decimal_fixed(0.05, 2).text, "0.05");
    assert_string_equal(decimal_fixed(1234567, 0).text, "1234567");
    assert_string_equal(decimal_brief(20).text, "20.0");
    assert_string_equal(decimal_brief(0.05F).text, "0.05");
    assert_true(text_to_decimal("38.5", &value) && value == 38.5);
    assert_true(text_to_decimal("1,25", &value) && value == 1.25);
}

TEST(words_and_months_are_english)
{
    enum game_mode mode;
    struct date date;
    assert_true(game_mode_parse("RAILS", &mode) && mode == MODE_RAILS);
    assert_null(date_parse("25 Dec 2026 4:02 PM", &date));
}

TEST(text_is_utf8_and_harmless)
{
    char shown[64];
    assert_int_equal(text_printable(shown, sizeof shown, "Zoë 日本", 16), 8);
    assert_string_equal(shown, "Zoë 日本");
    text_printable(shown, sizeof shown, "a\033b\xc2\x9b|\xe2\x80\xa8|\xff|\xe6\x97", 16);
    assert_string_equal(shown, "a?b?|?|?|?"
                               "?");
    assert_true(text_is_utf8("Zoë"));
    assert_false(text_is_utf8("Zo\xeb"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fractions_are_written_and_read_with_a_point),
        cmocka_unit_test(words_and_months_are_english),
        cmocka_unit_test(text_is_utf8_and_harmless),
    };
    return cmocka_run_group_tests(tests, speak_turkish, NULL);
}
