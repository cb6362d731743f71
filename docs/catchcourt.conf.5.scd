catchcourt.conf(5)

# NAME

catchcourt.conf - settings for catchcourt

# DESCRIPTION

An optional INI file of up to 256 KB in the config directory, such as
/etc/catchcourt/catchcourt.conf. It is UTF-8. Letter case, spaces, quotes, CRLF
and comments that start with # or ; are all forgiven, and a switch may be on,
yes or true. In text, a comment needs a space on both sides of its mark, and
quotes keep such a mark in the text. In words for players, a # before a number
below 1000, as in Platz # 1, is text unless a wider gap sets it off;
*catchcourt config* names any other line of them that may have been cut by
mistake. The items of a list are parted by commas, semicolons or spaces.

A mistake is logged with its line's number, and the default is used. The line is
not quoted, since it may hold a PIN or a password. *catchcourt config* checks
the file. *systemctl reload catchcourt* applies it between rounds.

What is set in the service menu or from a phone goes to data/menu.conf, and
overrides this file until it is undone there or that file is deleted. Only *pin*
is the other way round. /usr/share/catchcourt/catchcourt.conf is a sample.

# SETTINGS

Each is shown with its default.

## [game]

*modes* = classic, rails, rush, duel
	Which modes are offered. With one, the choice is skipped.

*idle_timeout* = 30
	Seconds without input before a round or a menu ends, from 2 to 3600.

*title* = Catchcourt
	The venue's own title. Two or more words are set on two lines.

*language* = en
	en, de, fr, es, it, pt, nl, pl or uk. All but English are model-translated,
	and no native speaker has checked them. The operator's page is in English.

	Or a file in the form of this one, with \[text] and perhaps letters,
	blocked_names and keyboard_layout. These become the defaults; its blocked
	names are added to the English ones. /usr/share/catchcourt/languages has
	copies to start from.

## [theme]

Paths are relative to the config directory. They may be typed as on Windows or a
Mac, with backslashes or the drive in front. The service must be able to read
them, and cannot see /home or /tmp. A file that cannot be used is logged and
left out.

*preset* = default
	default, night, contrast or lagoon; or a file with colours. A colour that is
	set here beats it, unless the preset was chosen in the service menu.

*court* = #ffcc00++
*ball* = #333333++
*player* = #cc0000++
*second_player* = #0a4fd6++
*target* = #cc0000++
*panel* = #191919++
*text* = #fff7e0++
*accent* = #cc0000
	The panel is all around the court, text is the words on it, and the accent
	is for buttons and lit rows. Every other shade follows from these, and so
	does the colour of words on anything but the panel.

	By WCAG's measure, the ball, the target and both players need a contrast of
	2 with the court, and the text needs 3 with the panel. The ball must not be
	much like the target. Otherwise one of the pair goes back to the preset's
	colour or, if that would not show either, the hidden one is made lighter or
	darker.

*logo* =++
*slides* =
	A PNG or JPEG, and a folder of them. Each may have up to 64 megapixels,
	30,000 pixels a side and 256 MB. It keeps its shape and its transparency,
	and a JPEG is turned as its EXIF tag says. Colour profiles are not applied.
	A logo whose outline would be lost on its ground gets a plate.

	Slides take turns in the order of their names, 2 before 10, for six seconds
	each and three times in each cycle of attract. A slide that is added needs
	no reload.

*font* =
	A TrueType or OpenType file of up to 64 MB, which is held in memory; of a
	collection, the first font. Letters that it lacks come from the built-in
	fonts, which have Latin, Greek and Cyrillic. *catchcourt config* names any
	letter that none has. Joined and right-to-left scripts are not supported.

## [cabinet]

*name* =
	Written beside each round, to tell cabinets apart after a merge. With none
	it is the host name.

*hours* =
	Such as 18:00-02:00, or Tue-Fri 10:00-17:00, Sat-Sun 10:00-18:00. The days
	may be in any shipped language. A day that has no hours is closed, and a
	night belongs to the day that it begins on. A later item replaces the hours
	that it overlaps, as in 10-18, Sun 12-16, Mon closed. Outside them the screen
	is off, and a touch shows when it opens. A round in progress is played to its
	end, and the service menu still opens.

## [contest]

A contest is a span of time, and its rounds are those that began in it. A tie
goes to the earlier round. See CHANGING A CONTEST below.

*name* =++
*prize* =
	Shown in attract and on the table. With no dates, they and the rest of this
	section go to the next contest that is started in the service menu.

*starts* =++
*ends* =
	Local dates and times, such as 2026-12-25 16:00. A bare date starts with
	that day and ends with it. With only an end, the contest starts at once.
	Meanwhile the current table is the contest's, and the screens leave out
	that of all time.

	The day may also be 25.12.2026, 25/12/2026, Dec 25th 2026, or have its
	month in any shipped language, as in 25 de diciembre de 2026. It needs its
	year, and a weekday before it must be the right one. The time may be 16.00,
	4pm, 16h, 16h00, 16 Uhr or 16u00; 24:00 is the end of the day. What has two
	meanings is refused, such as 01/02/2027 or a lone 7.

	Attract shows the winners for a week, and for as long as this file names
	the contest. While a round of it is still being played, or a linked cabinet
	has not been heard from since the end, it shows them as the leaders.

*winners* = 3
	For each mode, from 1 to 10.

*modes* = classic, rails, rush
	The modes that count. Attract names them, and their cards are marked. The
	others keep their usual current table.

*daily_prize* =
	With one, each day of the contest also has its own table, and one winner in
	each mode. A day begins at *period_starts*.

*one_each* = off
	A name takes one place, with its best round, whatever its letter case.
	Rounds with no name each stand alone. Two people with the same initials
	would share a place, so raise *name_length*.

*entry_url* =
	The venue's own form, in up to 199 bytes, such as
	https://example.org/win?t={ticket}&s={score}&m={mode}. Each round of the
	contest shows it as a QR code beside the ticket, with those three places
	filled in and percent-encoded. Linked cabinets show it too.

## [display]

*device* = auto++
*connector* = auto++
*mode* = auto
	Such as /dev/dri/card1, HDMI-A-1 and 1280x720@60. The card's other monitors
	go dark, unless *board* is set. *catchcourt doctor* says what auto chooses, and why.

	Of the monitors on all cards, one with a real driver is ahead of a firmware
	framebuffer. An external one is ahead of a built-in panel, unless the
	touchscreen is built in.

	The mode is that of video= on the kernel's command line. Without it, those
	of 50 Hz or more come first; then those in the screen's own shape; then
	progressive ones; then the preferred one; then the largest. If a mode's
	buffers do not fit, the next smaller is tried.

*rotation* = auto
	Turns the picture and every pointer clockwise by 0, 90, 180 or 270. auto
	follows the panel's orientation property, or rotate= in the kernel's video=.

*margin* = 0
	Percent to keep free at each edge, up to 20, for a television that crops.

*reach* = centre
	On an upright screen, low puts the court and every button in the lower half,
	for children and people who are seated. They reach 1,220 mm, so mount the
	picture's lower edge above 380 mm and below 910, 800 or 680 mm for 32, 43 or
	55 inches. With centre that is 670 or 490 mm, and 55 inches is too tall.

*aspect* = auto
	The shape of the glass, such as 4:3, so that the court is square where the
	pixels are not. Monitors often give a wrong size, so auto believes one only
	when it differs from the mode's shape by half or more.

*board* = off
	A further monitor that shows the tables, on any card: auto, or its
	connector. The game then keeps off that connector, and prefers a built-in
	panel. The monitor can come and go, but is not lit or let go during a round.
	It stays on while the game's screen is blank, and is off outside the hours.

*blank_after* = 0
	Idle seconds in attract before the screen powers down, up to 86400; 0 is
	never.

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
	hover or touch. auto takes one to hover once it has moved for over 100 ms
	with no button down.

*calibration* = auto
	Six numbers, as calibration saves them: a matrix like libinput's, applied
	after udev's. It takes the place of touch_rotation.

*keyboard_layout* = auto
	An XKB layout for typing a name, such as fr or us(dvorak). auto is the one
	in /etc/default/keyboard.

*ignore* =
	Devices to leave alone, with commas between, as *catchcourt doctor* names
	them. Where two have one name, it adds the port, such as @1f0c22a7. A path
	such as /dev/input/event5 also works, but may change at the next boot.

	Of two touch monitors, only the game's steers if one is built in, or if a
	udev rule gives one its connector in WL_OUTPUT. Otherwise the one that
	starts a round is the player's for the visit, so ignore the other.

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
	selects. service opens the service menu, and first asks for any PIN.

	A key that is set here loses any job that it has by default. Two jobs set
	for one key are a mistake, and so is a price with no coin key.

	Until action is set, a remote's OK acts, and so does every button of a
	stick or control panel that has no other job. While a name is typed, a
	keyboard's character keys only type.

	A press within 13 ms of that button's release is a bounce, and does not
	count. Nor does a badge or barcode reader's typing: four or more strokes in
	a row, on several keys, with each stroke and each gap under 50 ms.

## [second_keys]

*left* = KEY_A++
*right* = KEY_D++
*up* = KEY_W++
*down* = KEY_S++
*action* = KEY_LEFTSHIFT, KEY_TAB
	For the left player, in a duel on one keyboard. A key that has a job under
	\[keys] keeps that. The screen names them with \[text] second_keys.

## [seat1]

*left* =++
*right* =++
*up* =++
*down* =++
*action* =++
*start* =++
*coin* =++
*service* =
	What *catchcourt assign* saves: a key, a button or one way of an axis, and
	the device's model and port. Either end of a trigger means its squeeze. It
	loses any job that it has under [keys]. Once start, coin or service is
	assigned, its default key stops working, unless [keys] names that key. A
	device that is moved to another port stands in for a missing one of its
	model. This service button asks for no PIN, so keep it locked away,
	and assign afresh if the cabinet has stood in public with no PIN.

## [seat2]

*left* =++
*right* =++
*up* =++
*down* =++
*action* =++
*start* =++
*coin* =++
*service* =
	The same, for the second player.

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
	Whether initials are asked for, and for how many seconds: 2 to 600. They
	are asked of anyone in a top ten: the current table's, the day's in a
	contest with a daily prize, or that of all time.

*name_length* = 3
	Letters in a name, up to 10. Above 3, a blocked word is also looked for
	inside a name. *catchcourt scores rename* can give any name.

*letters* = ABCDEFGHIJKLMNOPQRSTUVWXYZ
	The 2 to 58 letters or digits that a name can be made of.

*blocked_names* = ASS, CUM, DIK, FAG, FCK, FUC, FUK, KKK, NIG, SEX, TIT
	Names that the screen does not accept, in any case. They are added to the
	English ones and the language's own. A list that repeats most of either
	takes the place of that one, so a word can be taken out. An empty list
	blocks nothing.

## [sound]

*device* = auto
	Any name from *catchcourt doctor* or *aplay -L*. auto takes the HDMI port
	that has the picture, if its monitor has speakers, and otherwise the first
	output that plays. It looks again every two seconds while there is sound,
	and unmutes a card whose mixer has never been set. Where there is an
	/etc/asound.conf, its default comes first.

*volume* = 70++
*attract* = off
	Percent, where 0 opens no device; and whether there is sound while nobody
	plays.

## [coins]

*per_play* = 0
	Coins that a round costs each person, up to 99; 0 is free play.

## [operator]

*pin* =
	4 to 8 digits that open the service menu. Anyone who can log in to the
	machine can read them. With none, the menu shows no ticket and changes no
	score or contest, and a PIN can be set on the screen in the first two
	minutes after a start. One that is set here replaces that one. Each wrong
	try doubles the wait, up to eight and a half minutes.

## [link]

For *catchcourt-link*(8).

*broker* =
	psk://HOST, mqtts://HOST or mqtt://HOST, perhaps with :PORT. psk is TLS with
	a key that is made from the password, and needs no certificate. Its port is
	8884, its user is cabinet unless set, and
	/usr/share/catchcourt-net/set-broker-key gives Mosquitto the same key. mqtts
	is TLS with a certificate. mqtt is not encrypted.

*venue* = default
	Cabinets with the same one, in any case, share their tables.

*user* =++
*password_file* =++
*ca_file* =
	The password is the file's first line. With no ca_file, mqtts trusts the
	system's certificates. Both are relative to the config directory.

## [board]

*listen* =
	Where *catchcourt-board*(8) listens: ADDRESS:PORT, such as 0.0.0.0:8080 for
	every network or 127.0.0.1:8080 behind a proxy.

*url* =
	How phones reach the board, in up to 159 bytes. With it, attract and the
	second monitor show a QR code for the board, and the table after a round
	shows one for that round.

## [admin]

*listen* =
	Where *catchcourt-admin*(8) listens, such as 0.0.0.0:8443.

## [text]

Everything that players read, in up to 127 bytes each. These override the
language. A long phrase is set smaller, or broken at a space.

A word in braces is a place, which the screen fills. It may go anywhere, as in
to_go = NOCH {points} PUNKTE. A phrase that names none of its places gets them
where the English has them, so to_go = FEHLEN shows 146 FEHLEN.

*click_to_play* = CLICK TO PLAY++
*touch_to_play* = TOUCH TO PLAY++
*press_to_play* = PRESS TO PLAY++
*insert_coin* = INSERT COIN++
*credits* = CREDITS {count}++
*play* = PLAY++
*play_again* = PLAY AGAIN++
*demo* = {mode} DEMO++
*record* = RECORD++
*record_round* = RECORD ROUND++
*original_record* = AUTHOR'S RECORD++
*original_rules* = ORIGINAL RULES++
*be_the_first* = BE THE FIRST++
*choose* = PICK A GAME++
*classic* = CLASSIC++
*rails* = RAILS++
*rush* = RUSH++
*duel* = DUEL++
*ready* = READY++
*score* = SCORE++
*next_catch* = NEXT CATCH++
*to_go* = {points} TO GO++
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
*all_time* = ALL TIME++
*your_name* = YOUR NAME++
*other_name* = TRY ANOTHER NAME++
*ticket* = YOUR TICKET++
*contest* = CONTEST++
*prize* = PRIZE++
*starts_in* = STARTS IN {time}++
*ends_in* = ENDS IN {time}++
*days* = {count} DAYS++
*winners* = WINNERS++
*show_ticket* = SHOW YOUR TICKET++
*modes_count* = THESE GAMES COUNT++
*not_counted* = NOT IN THE CONTEST++
*daily_prize* = DAILY PRIZE++
*day_winners* = DAILY WINNERS++
*day* = DAY {number}++
*leaders* = LEADERS++
*not_final* = NOT FINAL YET++
*could_win* = YOU COULD WIN++
*take_photo* = TAKE A PHOTO++
*scan_to_enter* = SCAN TO ENTER++
*wrong_clock* = THE CLOCK IS WRONG++
*not_saving* = SCORES ARE NOT BEING SAVED++
*no_controls* = WAITING FOR CONTROLS++
*no_replay* = NO REPLAY OF THIS ROUND++
*closed* = CLOSED++
*opens_at* = OPENS AT++
*weekdays* = MON TUE WED THU FRI SAT SUN++
*place* = #{place}++
*place_of* = #{place} OF {count}++
*catch_count* = {count} CATCHES++
*last_go* = LAST GO {points}++
*better* = {points} BETTER++
*worse* = {points} WORSE++
*the_same* = THE SAME++
*beat* = BEAT #{place} {table}++
*streak_lost* = STREAK LOST++
*one_life* = ONE LIFE++
*avoid_rails* = KEEP OFF THE RAILS++
*forty_seconds* = 40 SECONDS++
*replay* = REPLAY++
*top_ten* = TOP TEN++
*passed* = YOU PASSED {name}++
*author_beaten* = AUTHOR BEATEN++
*time* = TIME++
*you* = YOU++
*one_or_two* = 1 OR 2 PLAYERS++
*two_players* = 2 PLAYERS++
*player* = PLAYER {number}++
*machine* = MACHINE++
*machine_in* = THE MACHINE JOINS IN++
*join* = JOIN IN++
*second_keys* = W A S D + SHIFT++
*plug_in* = PLUG IT BACK IN++
*next_catch_wins* = NEXT CATCH WINS++
*wins* = {name} WINS++
*draw* = DRAW++
*tally* = DUELS WON++
*rematch* = REMATCH++
*leaderboard* = LEADERBOARD++
*on_your_phone* = ON YOUR PHONE++
*your_round* = WATCH YOUR ROUND++
*not_kept* = THIS ROUND IS NOT HERE++
*final* = FINAL RESULT++
*behind* = {points} BEHIND #{place}++
*share* = SHARE++
*watch* = WATCH++
*pause* = PAUSE++
*loading* = LOADING++
*reconnecting* = RECONNECTING

## [menu]

The service menu's words, in the same way. The files in
/usr/share/catchcourt/languages list them.

# CHANGING A CONTEST

\[contest] is obeyed when it changes, so it does not undo what the service menu
or a linked cabinet has done since. The same settings on two cabinets are one
contest, as are any two whose times overlap. A change loses no round.

- A new name, prize or other detail is for the same contest. Only the keys that
  you change count, so they undo nothing that was done to the others elsewhere.
- With *starts*, new dates are for the same contest, unless the new start is at
  or after the old end. Then it is a new contest, and the old one keeps its
  result. So it is if the old one is over, and the new one ends before the old
  one began. A contest that has not begun is simply moved.
- With no *starts*, a new end is for the same contest if that is not over yet,
  if the new end is before the old one, or if it is given under the same name
  within six hours after the old end. Otherwise a new contest starts at once.
- The log says which of those it was. If you meant the other, add *starts*: the
  old end or later for a new contest, or the old start to go on with the old
  one. Every round then counts where it began.
- An end that is before the running contest began changes nothing. Nor does a
  start that would take in an earlier contest.
- A contest that has been over for six hours keeps its result if the new one
  has another name or an earlier start, which then starts after it. Under the
  same name and start it is reopened, and closed again if the start follows.
- Taking out the whole section ends the contest now, or calls it off if it has
  not begun. Taking out only its dates changes nothing.

A mistake that could touch \[contest] is reported, and the last good contest
stands until it is mended. That is any mistake in the section or its heading,
one of its keys given twice or under another heading, a second \[contest] with
values, a start with no end, and a file that cannot be read as text.

# SEE ALSO

*catchcourt*(1), *catchcourt-scores*(5)
