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

A wide screen shows each mode's top ten, and turns between the tables. A phone
shows one table of 100. The page asks for news every second, so it carries on by
itself after a break. It fetches nothing from elsewhere, and shows no ticket.

# ROUTES

*/*
	The page.

*/round/*_ID_
	The page, playing the round with that id. A round stays for as long as it
	is in highscores.csv. For one that is not there the status is 404, and the
	page waits for it.

*/scores.json*
	One object. all_time and current each have an array of up to 100 rows for
	each mode; so has final, while a finished contest is news. A row has rank,
	name, score, date, id, and replay, which says whether it can be played.
	contest and next_contest are null, or have name, prize, starts, ends, over
	and winners. period is day, week or month. modes lists the modes to show,
	and look is a tag that changes with the theme and the language.

The page itself uses /look.json, /logo.png, /font, /round/ID.json and its own
scripts and style. Any other path is 404, and any method but GET and HEAD is 405.

# LIMITS

[[ Connections at once; more wait their turn
:[ 1,000
|  A request's line and headers
:  16 KB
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
