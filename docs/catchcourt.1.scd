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
	the game. Started by hand, it exits 1 if it cannot have the display or
	the input devices; Esc and Ctrl-C quit, and the console switches as usual.

*scores* [*--mode* _M_] [*--current*] [*--limit* _N_] [*--json*]
	Lists the all-time tables, or with *--current* those of the current
	period. _M_ is classic or rails. *--json* prints one array of objects
	with rank and the columns of *catchcourt-scores*(5); a value that a row
	lacks is null. A row that cannot be read is a warning.

*scores remove* _RANK_ [*--mode* _M_] [*--current*] [*--yes*]
	Moves a row to removed.csv. The rank is the one that *scores* shows with
	the same options. Like the next two, it says what will change, asks
	unless given *--yes*, and is safe while the kiosk runs.

*scores rename* _RANK_ _NAME_
	Gives a row a name of up to 16 characters. Put *--* before the rank if
	the name starts with a dash.

*scores reset*
	Moves every row to removed.csv. With *--current* it moves nothing, and
	starts a new contest: the current table is empty from now.

*stats* [*--json*]
	Shows plays, time played, coins, and the best score and its holder, by
	day and in total, with a bar chart on a terminal. The JSON is one object
	with an array, days, and an object, total.

*config*
	Prints the settings in force and where each comes from. If any is wrong
	it names the file, line and cause, and exits 1.

*doctor*
	Lists the cards, connectors, modes, input devices, sound and storage, and
	names the cause and the fix of whatever would stop the kiosk. It does not
	disturb a running game. Only root can look into everything.

*calibrate*
	Makes the running kiosk show touch calibration.

*demo* [*--mode* _M_] [*--seed* _N_] [*--seconds* _S_] [*--size* _WxH_] [*--png* _FILE_] [*--record* _FILE_]
	The demo player plays a round off screen, and the result is printed.
	*--png* saves its last moment and *--record* its replay. One seed gives
	one file, within a release.

*replay* _FILE_ [*--size* _WxH_] [*--png* _FILE_]
	Plays a recorded round again and prints the result. Exits 1 if the file
	is damaged, or claims a score that its inputs do not give.

*verify*
	Checks every row against its replay, and exits 1 on a mismatch. Rows with
	no replay are listed, and are no failure.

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
begins to take pushes ("listening: NAME").

# EXIT STATUS

0 for success, 1 for a failure or a finding, 2 for wrong usage. The service
exits 3 when the operator leaves it for a login prompt.

# SEE ALSO

*catchcourt.conf*(5), *catchcourt-scores*(5), and the operator's guide in
/usr/share/doc/catchcourt.
