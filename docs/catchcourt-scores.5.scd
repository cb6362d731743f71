catchcourt-scores(5)

# NAME

catchcourt-scores - highscores.csv, and the rest of catchcourt's data directory

# DESCRIPTION

Every round is in data/catchcourt.db, the record. data/highscores.csv shows the
best of them and is always current. It may be edited while the kiosk runs: the
changes are taken in a second after it is saved.

```
name,score,mode,catches,seconds,date,input,round,id,cabinet,ticket,contest,revision
ADA,212,classic,24,38.4,2026-12-25T16:02:59+01:00,touch,42,r20261225x9f3a0c417be2d6,foyer,WM7K4C,Cup,v7x3fa2c1z
```

A row that you type needs only a name and a score (0 to 999999). A round that
scores 0 is not a row.

mode, date
	A row with no mode is classic. The date is the round's end. A row with
	none is in no current table and no contest.

input
	mouse, touch, stick or keys.

round
	One more than the highest that the cabinet knew of.

id
	Names the round among all cabinets. A row with none is known by its mode,
	score, round and date to the minute; one with no round by its name too.

cabinet, ticket, contest
	Where it was played, the code that its player was shown, and the contest in
	which it began.

revision
	Which writing of the file the row came from. Leave it as it is.

Each mode is written best first, and a tie goes to the earlier round. Typed rows
are ahead in a tie, except in a contest.

For each mode the file has the best 150 of all time and of the current table,
and every typed row. Then, while that keeps it within 1,000 played rounds, it
has the best 10 of the latest contest, of its days with a daily prize, and of
the last seven periods in which someone played; that contest's best 150; and the
best 10 of the ten before it, and of their days. *catchcourt scores --date* and
*--contest* list every round.

# EDITING

Only what you changed counts. So a copy that is saved late, saved again or put
back undoes nothing that has happened since. To take a save back, run
*catchcourt scores undo*, or open the file again and edit that. A copy in which
you have taken the edit back is the same as an old copy, so the log names the
row, and the edit stands.

[[ *You*
:[ *Result*
|  Change a name, score or mode
:  The round is changed
|  Type a row
:  It is added, with no replay
|  Add a column or a title
:  It is kept
|  Change any other cell
:  Nothing
|  Delete a row
:  The round is removed
|  Paste a row from removed.csv
:  It is restored
|  Lose over half the rows, over 20, or the file
:  Nothing is removed, and the file is written again

A file with no revisions removes nothing. Use *catchcourt scores reset* to empty
the tables.

Typed rows, raised scores, changed modes and your own columns stay on this
cabinet: a merge carries them, and the link does not.

The file must be UTF-8, and within 16 MB, 400,000 rows and 64 KB a line. These
make no difference, here or in the other CSV files: a byte-order mark, CRLF,
semicolons or tabs, decimal commas, quotes, case and spaces in the header, the
order of columns and rows, empty rows, a title, and rows above the header.

Dates may be spelt as spreadsheets do, in English or in digits; with no zone they
are local. One that could be read two ways, such as 01/02/2026, is reported and
not guessed.

A rewrite keeps the separator, and any row that cannot be read.
*catchcourt scores* names such rows. Quoted cells may hold line breaks, up to 20
lines a row. A row named Total, Sum or Average, with no mode and no date, is
taken for a sum.

Every CSV file begins with a byte-order mark, for Excel. A name that starts with
=, +, -, @ or an apostrophe is written with an apostrophe in front, so that a
spreadsheet shows it as text.

The file may be a symbolic link, made by root or by its target's owner.

# WHEN THINGS GO WRONG

The game plays on in each case. The log and *catchcourt doctor* give the cause.

highscores.csv cannot be understood
	It is left alone, and rounds go on into the record. Mend it, or delete it
	and it comes back. While counts.csv cannot be, counts wait in
	counts.waiting.csv.

catchcourt.db is damaged or missing
	It is kept as catchcourt.db.damaged, and made again from changes/, from
	what can still be read of it, and from highscores.csv. The message says
	what may be missing, until you delete the damaged file. The kiosk checks
	every page when it starts.

catchcourt.db is from a newer release
	It is left alone, and rounds wait in memory.

The machine restarts with a time before a result that it has seen
	The result stays closed: rounds are dated after it, and the screen says that
	the clock is wrong. Set the clock. If it was wrong before and is right now,
	choose "The clock is right" on the service menu's contest page. Either way
	the rounds since the restart get their true times.

The disk is full or read-only
	Up to 5,000 rounds wait in memory. What the kiosk has not saved when it
	stops, it writes to its log.

# OTHER FILES

catchcourt.db
	SQLite, with a rollback journal. Its tables may change between releases.

changes/
	The whole record as text, which only grows. A backup needs no database if
	it has these. A line is a hash and one change, as a JSON array:

	\["round", DATE, ID, ORIGIN, NAME, MODE, SCORE, CATCHES, SECONDS, UTC-OFFSET,
	PRECISION, BEGAN, TIE, INPUT, ROUND, CABINET, TICKET, STAMP]

	\[FIELD, TIME, TARGET, VERSION, VALUE]

	The second is an edit of a round, one key of a contest, a mode's current
	table, or the wait for a linked cabinet. Of two edits of one field, the
	higher version stands.

removed.csv
	The last 5,000 rounds that were removed, in the same form.

replays/_ID_.replay
	Kept for the best 150 of all time, of the current table and of every
	contest, for every row of the two CSV files, and for the last 5,000 rounds.
	The first release named them _ROUND_.replay.

counts.csv, credits
	Plays, time and coins by day, and the coins not yet played. After 3,660
	days the oldest are added together.

menu.conf
	What was set in the service menu, with touch calibration and the assigned
	controls.

cabinets.json
	What *catchcourt cabinets* shows. *catchcourt-link*(8) writes it.

before-upgrade/
	The files of an earlier release. The first program that writes takes them
	into the record and moves them here. A contest that had ended keeps its
	result. Nothing reads the folder afterwards.

A program that writes here should hold *flock*(2) on the directory. So
*flock data cp -r data backup* makes a sound backup while the kiosk runs. To put
one back, replace the whole directory.

# SIZE

A round takes about 600 bytes. A replay takes under 100 KB a minute, and 1 MiB at
most. An idle kiosk writes nothing.

# SEE ALSO

*catchcourt*(1), *catchcourt.conf*(5)
