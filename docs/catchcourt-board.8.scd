catchcourt-board(8)

# NAME

catchcourt-board - serve catchcourt's leaderboard as a web page

# SYNOPSIS

*catchcourt-board* [*--config-dir* _DIR_ | *--system*]

# DESCRIPTION

It serves the scores of one config directory over HTTP, in that directory's
theme and language, and writes nothing. It runs in the foreground, with or
without the game. SIGHUP makes it read the settings again, as does a change in
the service menu. It exits 2 if nothing is set, and 1 if it cannot listen.

```
[board]
listen = 0.0.0.0:8080
```

A television, wide or upright, shows each mode's top ten in two tables at once:
the current one and that of all time; or during a contest, its own and, with a
daily prize, the day's, in the modes that count. It counts down the last minute, and then shows
the result alone for an hour. Until that is final it names leaders, and marks
nobody as a winner. A phone shows one table of 100, and stays on it.

The pages ask for news every second, so they carry on by themselves after a
break. With scripts off they reload every five seconds, and only the replay is
missing. They fetch nothing from elsewhere, and show no ticket.

# ROUTES

*/*
	The tables. With *?table=*_T_*&mode=*_M_, any screen shows just that one; _T_
	is contest, today, days or all_time. With *?round=*_ID_, it is that round's
	table, with its row marked.

*/round/*_ID_
	That round's score, its place and the gap to the next, and its replay while
	that is kept. For a round that is removed or not there yet, the status is
	404, and the page waits for it.

*/round/*_ID_*.json*
	One object with name, score, mode, place and of. The place is among all the
	rounds of its contest, or with none, of its day. With one_each, a name's best
	round is placed among the names. With a good replay it also has
	the paths that the page draws.

*/scores.json*
	One object. all_time and current each have an array of up to 100 rows for
	each mode; so has final, while a finished contest is news. A row has rank,
	name, score, date, id, and replay, which says whether it can be played.
	period is day, week or month. modes lists the modes to show, and look is a
	tag that changes with the theme and the language.

	contest and next_contest are null, or have name, prize, daily_prize, starts,
	ends, winners, modes, one_each, over and provisional. While a contest is on,
	current is its table in each mode that counts, and this_period has the usual ones.

	With a daily prize, today has the day's tables while the contest is on, and
	days is an array of the days that are over. Each has day, number (from 1),
	provisional, and winners, with an array of one row or none for each mode.

The pages themselves use /news, /logo.png, /font and their own scripts and
styles. Any other path is 404, and any method but GET and HEAD is 405.

# LIMITS

[[ Connections at once; more wait their turn
:[ 1,000
|  A request's line and headers
:  16 KB, of which cookies 12
|  From connecting, or the last answer, to a whole request
:  10 s
|  For taking an answer
:  60 s
|  A round's paths, which is some ten minutes of play
:  1 MB
|  A venue's font; with a larger one the page uses the usual
:  2 MB

It has no TLS and no limit for each visitor. On the internet, put it behind a
reverse proxy. Its links are relative, so any path will do.

# SEE ALSO

*catchcourt.conf*(5), *catchcourt-link*(8), and venue.md in
/usr/share/doc/catchcourt-net.
