catchcourt(1)

# NAME

catchcourt - an arcade game for a kiosk with no display server

# SYNOPSIS

*catchcourt* [*--config-dir* _DIR_ | *--system*] [_COMMAND_]

# DESCRIPTION

Steer a red circle, catch the red square, and dodge the grey balls that each
catch adds. A click reverses every ball.

Results go to standard output and diagnostics to standard error. Tables are
coloured only on a terminal.

# COMMANDS

*run*
	Plays on this machine's screen. It is the default. Started by systemd as
	a notify service, it waits for a display and for input, and no key leaves
	the game; a lid or a sleep key does nothing. Started by hand, it exits 1 if it cannot have the display or
	the input devices; Esc and Ctrl-C quit, and the console switches as usual.

	Where no KMS card has the screen, it plays on the firmware's framebuffer,
	/dev/fb0, and moves to a card that comes, even in a round. The framebuffer
	keeps the mode that the boot left, gets 60 frames a second that may tear,
	and goes black where a card would power the monitor down. By hand, it
	needs a text console.

*scores* [*--mode* _M_] [*--current*] [*--limit* _N_] [*--json* | *--csv*]
	Lists the rows of highscores.csv, or with *--current* every round of the
	current period or contest. _M_ is classic, rails or rush. *--json* prints one array of
	objects with rank and the columns of *catchcourt-scores*(5); a value that
	a row lacks is null. *--csv* prints those columns as a score file. A row
	that cannot be read is a warning. If the whole file cannot be, the stored
	rounds are listed and the exit status is 1. Any user may run it, and it
	writes nothing.

*scores* *--date* _YYYY-MM-DD_
	Lists every round of that day, from *period_starts*.

*scores* *--contest* [_NAME_]
	Lists every round of that contest, or of the latest. The heading says
	whether it is final. A name that was used twice means the latest; add its
	start for an earlier one, as in "Cup 2026-12-12 10:00".

*scores* *--ticket* _CODE_
	Shows each round with that ticket: when and where it was played, and its
	place in its contest, or with none in its day. Case, spaces and dashes
	make no difference. Exits 1 if there is none.

*scores remove* _RANK_ [*--mode* _M_] [*--current* | *--date* _DAY_ | *--contest* [_NAME_]] [*--yes*]
	Moves a row to removed.csv. The rank is the one that *scores* shows with
	the same options. Like the commands below, it says what will change, asks
	unless given *--yes*, and is safe while the kiosk runs.

*scores remove* *--name* _NAME_ [_the same options_]
	Removes every round of that name, in any case. The options narrow it.

*scores rename* _RANK_ _NAME_ [_the options of remove_]
	Gives a row a name of up to 16 characters. Put *--* before the rank if
	the name starts with a dash.

*scores reset* [*--mode* _M_] [*--current*] [*--yes*]
	Removes every round, or one mode's. With *--current* it removes nothing:
	the current table is empty from now. That is refused while the table is a
	contest's. Either reaches every linked cabinet.

*scores undo* [*--yes*]
	Takes back this cabinet's last edit: a removal, a rename, a reset, or a
	save of highscores.csv. Again takes back the one before, up to 100. A name
	or score that has been changed again since is left alone.

*scores merge* _PATH_
	Takes in another cabinet's config directory, data directory or score
	file, of any release, with its replays, renames, removals and contests. _PATH_ is only
	read. Doing it twice, or in the other direction, gives the same table. If
	it is interrupted, do it again. Counts and credits are not merged.

*winners* [*--contest* _NAME_] [*--json* | *--csv*]
	Shows the result of the latest contest: the winners in each mode, each
	day's if there is a daily prize, and their tickets. It plays each one's
	replay, and exits 1 if one is not proved. A result is provisional while a
	round that began in time is being played, or a linked cabinet that was
	seen since the day before its start has not been heard from in full since
	its end.

	The JSON is one object: contest, prize, final, waiting_for (cabinets'
	names), status (in words), clock_fault, winners and days. A winner is a row
	as *scores --json* gives it, with proved, and doubt if it is not. A day has
	day, prize, final, waiting_for, status and winners.

*stats* [*--json* | *--html* _FILE_ [*--contest* [_NAME_]]]
	Shows plays, time played, coins, and the best score and its holder, by
	day and in total, with a bar chart on a terminal. The best score is the
	whole venue's. The JSON is one object
	with an array, days, and an object, total.

	*--html* saves one page for the whole venue, with charts and winners, and
	no ticket or script. *--contest* narrows it to that contest, or the latest.

*cabinets* [*--json*]
	Lists this cabinet and those linked with it, as *catchcourt-link*(8) last
	heard: when each was last seen, its plays, and any fault, such as no
	monitor, a wrong clock or three minutes of silence. The JSON is an array of
	name, last_seen, plays, fault, silent, clock_ahead and version.

*config*
	Prints the settings in force and where each comes from. If any is wrong
	it names the file, line and cause, and exits 1. It also reads the logo, every
	slide and the font, and looks for letters that no font has.

*preview* [*--screen* _NAME_] [*--size* _WxH_] *--png* _FILE_
	Saves a screen as the settings make it, with made-up scores. _NAME_ is
	title, round, table or another from the sheet, which is what is saved with
	no name: every screen, named, and at most 640 pixels a side. The size is
	that of \[display] mode or 1280x720, turned by \[display] rotation.

*doctor* [*--json*]
	Lists the cards, connectors, modes, input devices, sound outputs and storage.
	It says why this monitor or the framebuffer, this mode and this output are
	chosen, and which graphics card has no driver. It
	names the cause and the fix of whatever would stop the kiosk. It does not
	disturb a running game. Only root can look into everything. The JSON is
	one object: ok, and two arrays, problems and notes, of section and text.

*calibrate*
	Makes the running kiosk show touch calibration.

*assign*
	Makes the running kiosk ask for each control of both players. Nothing
	changes unless the new action button confirms it.

*demo* [*--mode* _M_] [*--seed* _N_] [*--seconds* _S_] [*--size* _WxH_] [*--png* _FILE_] [*--record* _FILE_]
	The demo player plays a round off screen, and the result is printed. _M_
	can also be duel, whose line ends with "second score _N_".
	*--png* saves its last moment and *--record* its replay. One seed gives
	one file, within a release.

*replay* _FILE_ [*--size* _WxH_] [*--png* _FILE_]
	Plays a recorded round again and prints the result. Exits 1 if the file
	is damaged, or claims a score that its inputs do not give.

*verify* [*--strict*]
	Checks the score, mode, catches and seconds of every row in highscores.csv
	against its replay, and that no two rows are one round. Exits 1 on a
	mismatch. Rows with no replay are listed. With *--strict* they are a
	failure among the best 100 of the all-time table, the current one and
	every contest's, as far as the file lists them.

*reset-console*
	Puts the console on standard input back into text mode, with a live
	keyboard. The service runs it after every stop.

# OPTIONS

*--config-dir* _DIR_
	Where the settings and scores are. The default is the directory that
	systemd hands the service, and otherwise $XDG_CONFIG_HOME/catchcourt.
	Root uses /etc/catchcourt, and so do the commands other than *run* for a
	user who has no directory of their own.

*--system*
	Use /etc/catchcourt.

*--help*, *--version*
	Every command has its own help.

# ENVIRONMENT

NO_COLOR turns colour off. CATCHCOURT_DEBUG makes *run* log each round, display and
device, each screen as it appears ("screen: NAME"), and the moment when it
begins to take pushes ("listening: NAME"). CATCHCOURT_DRAW_AFTER_FLIP turns
frame pacing off, for comparison. The USB image sets CATCHCOURT_HELPER to the
socket through which the service menu sets the clock and shuts down. The service
sets CATCHCOURT_CLOCK to one that only sets the clock; catchcourt-clock.service
opens it on a machine that loses the time while it is off.

# EXIT STATUS

0 for success, 1 for a failure or a finding, 2 for wrong usage. The service
exits 3 when the operator leaves it for a login prompt.

# SEE ALSO

*catchcourt.conf*(5), *catchcourt-scores*(5), and the guides in
/usr/share/doc/catchcourt.
