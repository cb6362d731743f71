catchcourt-scores(5)

# NAME

catchcourt-scores - highscores.csv, and the rest of catchcourt's data directory

# DESCRIPTION

data/highscores.csv is the high scores themselves, not an export. It may be
edited while the kiosk runs. The kiosk waits until the file has been left alone
for a second before it reads or replaces it.

```
name,score,mode,catches,seconds,date,input,round,id,cabinet,ticket,contest
ADA,212,classic,24,38.4,2026-12-25T16:02:59+01:00,touch,42,r20261225x9f3a0c417be2d6,foyer,WM7K4C,Cup
```

Only name and score (0 to 999999) are required. A round that scores 0 is not a
row.

mode, date
	A row with no mode is classic. One with no date is in no current table.

input
	mouse, touch, stick or keys.

round
	Counts up on the cabinet that gave it out, and is never reused there. A row
	with none was typed in.

id
	Names the round among all cabinets. A row with none is known by its mode,
	score, round and date to the minute; a typed row by its name too.

cabinet, ticket, contest
	Where it was played, the code that its player was shown, and the contest
	that was on when it began.

The kiosk writes each mode best first. In a tie the lower round is ahead, then
the lower id. Typed rows keep the file's order. The clock has no say.

For each mode the file keeps the best 150 of all time, of the current period and
of the latest contest; the best 10 of each earlier contest, and of the last seven
periods in which someone played; and every typed row. After a removal it fills
again from the archive.

# THE ARCHIVE

archive/_YYYY-MM-DD_.csv has every round of that day in UTC, whether or not it is
still in the table. Rows with no date are in undated.csv.
*catchcourt scores --date*, *--contest* and *--ticket* read these. Old days may be
moved away.

A row in highscores.csv overrules its record there. Four more columns hold what a
merge needs:

edit_count
	How often its name, score or mode was changed. The higher count wins.

removal_count
	Removals and restorings, so it is odd while the round is removed. The higher
	count wins.

tie_order, still_listed
	Its place among typed rows of one score; and whether it was last seen in
	highscores.csv.

A row that is deleted by hand is not removed: it stays in the archive, and a merge
brings it back. Use *catchcourt scores remove*.

# EDITING

The file must be UTF-8, and within 16 MB, 400,000 rows and 64 KB a line. These
make no difference, here or in the other CSV files: a byte-order mark, CRLF,
semicolons or tabs, decimal commas, quotes, case and spaces in the header, the
order of columns and rows, empty rows, a title, and rows above the header.

Dates may be spelt as spreadsheets do, in English or in digits; with no zone they
are local. One that could be read two ways, such as 01/02/2026, is reported and
not guessed.

A rewrite keeps the separator, the title, columns of your own, and any row that
cannot be read. *catchcourt scores* names such rows. Quoted cells may hold line
breaks, up to 20 lines a row. A row named Total, Sum or Average, with no mode and
no date, is taken for a sum.

A name that starts with =, +, -, @ or an apostrophe is written with an apostrophe
in front, so that a spreadsheet shows it as text.

The file may be a symbolic link, made by root or by its target's owner.

# WHEN THINGS GO WRONG

A file that is all zeros, or gives I/O errors for five tries, is kept as
highscores.damaged. It is made again from highscores.previous.csv, which is one
change behind, and the archive.

Any other file that cannot be read is left alone and reported. New scores wait in
highscores.waiting.csv until it can be, and counts in counts.waiting.csv. An empty
file is an empty table.

While the disk is full or read-only, up to 5,000 rounds wait in memory. What the
kiosk has not saved when it stops, it writes to its log.

# OTHER FILES

removed.csv
	Rows that an operator removed, in the same form. Pasting one back restores
	it, with its replay.

replays/_ID_.replay
	Deleted only when its row is outranked and leaves the table. A row with no
	id has _ROUND_.replay.

contests.csv
	Each contest's name, prize, dates and state. The kiosk writes it.

counts.csv, credits
	What *catchcourt stats* shows, and the coins not yet played. After 3,660
	days the oldest are added together.

menu.conf
	What was set in the service menu, with touch calibration and the assigned
	controls.

cabinets.json
	What *catchcourt cabinets* shows. *catchcourt-link*(8) writes it.

last-round, contest
	The last round number given out; and for each mode, the round and the
	time at which the current table was last emptied.

A program that writes here should hold *flock*(2) on the directory.

# SIZE

The archive takes about 120 bytes a round. For each mode, play keeps at most 520
rows in the table, and 10 more for each earlier contest. Each has a replay of up
to 1 MiB. A replay takes under 100 KB a minute, so with rounds of a minute they
stay under 52 MB a mode. Rows that an operator removes or deletes keep their
replays. An idle kiosk writes nothing.

# SEE ALSO

*catchcourt*(1), *catchcourt.conf*(5)
