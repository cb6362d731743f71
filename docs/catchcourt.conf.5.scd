catchcourt.conf(5)

# NAME

catchcourt.conf - settings for catchcourt

# DESCRIPTION

An optional INI file of up to 256 KB in the config directory, such as
/etc/catchcourt/catchcourt.conf. It is UTF-8. Letter case, spaces, quotes, CRLF
and comments that start with # or ; are all forgiven, and a switch may be on,
yes or true. In text, a comment needs a space on both sides of its mark.

A mistake is logged with its line, and the default is used. *catchcourt config*
checks the file. *systemctl reload catchcourt* applies it between rounds.

What is set in the service menu goes to data/menu.conf, and overrides this file
until it is undone there or that file is deleted.

# SETTINGS

Each is shown with its default.

## [game]

*modes* = classic, rails
	Which modes are offered. With one, the choice is skipped.

*idle_timeout* = 30
	Seconds without input before a round or a menu ends, from 2 to 3600.

*title* = Catchcourt
	The venue's own title. Two or more words are set on two lines.

## [display]

*device* = auto++
*connector* = auto++
*mode* = auto
	Such as /dev/dri/card1, HDMI-A-1 and 1280x720@60. auto takes the first
	connected monitor, in the mode that it prefers. The card's other monitors
	go dark.

*rotation* = auto
	Turns the picture and every pointer clockwise by 0, 90, 180 or 270. auto
	follows the panel's orientation property.

*blank_after* = 0
	Idle seconds in attract before the screen powers down; 0 is never.

## [input]

*touch* = follow
	follow: the circle heads for the finger. drag: it moves as far as the
	finger does, which suits a small panel.

*mouse_speed* = 1.0
	A factor from 0.05 to 20. At 1, the court is 1,280 counts wide.

*mouse_rotation* = 0++
*touch_rotation* = auto
	A further clockwise turn, for a trackball or a digitiser that is mounted
	askew. auto adds none to udev's calibration matrix.

*absolute_pointer* = auto
	hover or touch. auto takes one that moves with no button down to hover.

*calibration* = auto
	Six numbers, as calibration saves them: a matrix like libinput's, applied
	after udev's. It takes the place of touch_rotation.

## [keys]

*left* = KEY_LEFT, BTN_DPAD_LEFT++
*right* = KEY_RIGHT, BTN_DPAD_RIGHT++
*up* = KEY_UP, BTN_DPAD_UP++
*down* = KEY_DOWN, BTN_DPAD_DOWN++
*action* = KEY_SPACE, KEY_ENTER, KEY_KPENTER, KEY_LEFTCTRL, BTN_TRIGGER, BTN_SOUTH++
*start* = KEY_1++
*coin* = KEY_5++
*service* = KEY_F2
	Lists of up to 16 evdev names; empty for none. The service menu's input
	test shows a button's name. action reverses and selects; start only
	selects. service opens the service menu with no PIN.

## [scores]

*directory* = data
	Relative to the config directory, or absolute. The service then needs a
	ReadWritePaths drop-in, which *catchcourt doctor* prints.

*period* = day++
*period_starts* = 04:00
	The current table runs for a day, a week (from Monday) or a month, from
	this local time. A day in *catchcourt stats* starts then too.

*initials* = on++
*initials_timeout* = 30
	Whether initials are asked for, and for how many seconds.

*blocked_names* = ASS, CUM, DIK, FAG, FCK, FUC, FUK, KKK, NIG, SEX, TIT
	Initials that the screen does not accept.

## [sound]

*device* = default++
*volume* = 70++
*attract* = off
	The ALSA device; percent, where 0 opens no device; and whether there is
	sound while nobody plays.

## [coins]

*per_play* = 0
	Coins that a round costs; 0 is free play.

## [operator]

*pin* =
	4 to 8 digits that open the service menu from the screen. Anyone who can
	log in to the machine can read them.

## [text]

Everything that players read, in Latin, Greek or Cyrillic letters and up to 127
bytes. A long phrase is set smaller.

*click_to_play* = CLICK TO PLAY++
*touch_to_play* = TOUCH TO PLAY++
*press_to_play* = PRESS TO PLAY++
*insert_coin* = INSERT COIN++
*credits* = CREDITS++
*play* = PLAY++
*play_again* = PLAY AGAIN++
*demo* = DEMO++
*record* = RECORD++
*record_round* = RECORD ROUND++
*original_record* = AUTHOR'S RECORD++
*original_rules* = ORIGINAL RULES++
*be_the_first* = BE THE FIRST++
*choose* = PICK A GAME++
*classic* = CLASSIC++
*rails* = RAILS++
*ready* = READY++
*score* = SCORE++
*next_catch* = NEXT CATCH++
*to_go* = TO GO++
*in_the_lead* = IN THE LEAD++
*reverse* = REVERSE++
*game_over* = GAME OVER++
*time_up* = TIME'S UP++
*new_record* = NEW RECORD++
*catches* = CATCHES++
*your_initials* = YOUR INITIALS++
*other_initials* = TRY OTHER INITIALS++
*time_left* = TIME LEFT++
*done* = DONE++
*today* = TODAY++
*this_week* = THIS WEEK++
*this_month* = THIS MONTH++
*all_time* = ALL TIME

# SEE ALSO

*catchcourt*(1), *catchcourt-scores*(5)
