catchcourt-scores(5)

# NAME

catchcourt-scores - highscores.csv, and the rest of catchcourt's data directory

# DESCRIPTION

data/highscores.csv is the high scores themselves, not an export. It may be
edited while the kiosk runs. The kiosk waits until the file has been left alone
for a second before it reads or replaces it.

```
name,score,mode,catches,seconds,date,input,round
ADA,212,classic,24,38.4,2026-12-25T16:02:59+01:00,touch,42
```

Only name and score (0 to 999999) are required. A row with no mode is classic,
and one with no date is in no current table. input is mouse, touch, stick or
keys. round is never reused, and names the replay. A round that scores 0 is not
a row.

The kiosk writes each mode best first. In a tie the lower round is ahead, then
the row higher in the file; the clock has no say.

It keeps each mode's best 100, and the best 10 of each of the last seven periods
in which someone played. A row with no round was typed in, and is never pruned.

# EDITING

The file must be UTF-8 and under 16 MB. These make no difference: a byte-order
mark, CRLF, semicolons or tabs, decimal commas, quotes, case and spaces in the
header, the order of columns and rows, empty rows, and up to 99 lines above the
header.

Dates may be spelt as spreadsheets do, in English or in digits; with no zone they
are local. One that could be read two ways, such as 01/02/2026, is reported and
not guessed.

A rewrite keeps the separator, the title, columns of your own, and any row that
cannot be read. *catchcourt scores* names such rows. Quoted cells may hold line
breaks, up to 20 lines a row. A row named Total, with no mode, is taken for a sum.

A name that starts with =, +, -, @ or an apostrophe is written with an apostrophe
in front, so that a spreadsheet shows it as text.

# WHEN THINGS GO WRONG

A file that is all zeros, or gives I/O errors, becomes highscores.damaged, and
highscores.previous.csv takes its place. That is one change behind.

Any other file that cannot be read is left alone and reported. New scores wait in
highscores.waiting.csv until it can be. An empty file is an empty table.

While the disk is full or read-only, scores wait in memory. If the kiosk is
stopped before they are saved, it writes them to its log.

# OTHER FILES

removed.csv
	Rows that an operator removed, in the same form, to paste back.

replays/_ROUND_.replay
	Deleted with its row.

counts.csv, credits
	What *catchcourt stats* shows, and the coins not yet played. After 3,660
	days the oldest are added together.

menu.conf
	What was set in the service menu, touch calibration included.

last-round, contest
	The last round number given out; and for each mode, the round and the
	time at which the contest began.

A program that writes here should hold *flock*(2) on the directory.

# SIZE

Play makes at most 340 rows. Each has a replay of up to 1 MiB, which makes the
bound 341 MiB. A replay takes under 100 KB a minute, so with rounds of a minute
the directory stays under 35 MB. Only an operator adds to removed.csv. An idle
kiosk writes nothing.

# SEE ALSO

*catchcourt*(1), *catchcourt.conf*(5)
