catchcourt-link(8)

# NAME

catchcourt-link - keep a cabinet's tables in step with the venue's

# SYNOPSIS

*catchcourt-link* [*--config-dir* _DIR_ | *--system*]

# DESCRIPTION

It talks to an MQTT 5 broker, such as Mosquitto, and applies the merge of
*catchcourt scores merge* to the cabinet's own files. It runs in the foreground,
with or without the game. SIGHUP makes it read the settings again, and
*systemctl reload catchcourt* sends that too. It exits 2 if no broker is set.

It shares:

- the best 100 of the all-time table, the current one and the latest contest's,
  in each mode, with their replays and tickets;
- renames, restorings and the last 2,000 removals;
- the last 50 contests, and any fresh start of the current table;
- a report for *catchcourt cabinets*, on a change and every 30 seconds.

A round from elsewhere is taken in only once its replay has given its score. So
rows that were typed, raised by hand or have no replay stay where they are. A
row that is deleted by hand comes back. *catchcourt scores reset* removes,
everywhere, the rounds that this cabinet knows; another's rounds from below the
best 100 then move up, so reset each cabinet in turn.

While the broker cannot be reached the cabinet plays on, and the link tries
again every few seconds.

# SETTINGS

In /etc/catchcourt/catchcourt.conf:

```
[link]
broker = mqtt://hub.local
user = cabinet
password_file = link.password
```

*catchcourt.conf*(5) also has venue and ca_file. Cabinets should agree on the
time zone and on \[scores] period, which decide each one's current table.

# CLOCKS

A message's age comes from the broker, so its sender's clock can be compared
with ours. A cabinet that is over two minutes out has its rounds taken and its
contests dropped, and takes no contest itself. *catchcourt cabinets* flags the
clock that differs from most others; of two, the other one.

# MESSAGES

Each is retained for seven days, and told again before then if it still matters.
The topics begin with catchcourt/VENUE/:

*round/*_X_*/*_KEY_
	The text is a header and one row of the archive. Its replay is attached.

*schedule/*_NODE_
	The text is contests.csv. The fresh starts are attached.

*report/*_NODE_
	The text is a JSON object. Nothing is attached.

KEY is a hash of the round's id in 16 hex digits, and X its last. NODE names a
cabinet. echo/SESSION is a link's own, and tells it when it has caught up.

A message is this line, the text, a zero byte and the attachment:

```
catchcourt 1 CHECKSUM KIND SESSION SERIAL CLOCK
```

1 is the version. CHECKSUM is the 64-bit FNV-1a, in hex, of all that follows it.
KIND is round, schedule or report. SESSION is random for each connection, SERIAL
counts its messages from 1, and CLOCK is the sender's Unix time.

One that is malformed, over 1,114,112 bytes, from a newer version, sent twice or
not proved is dropped with a line in the log. A gap in the serials makes the
link ask for everything again. Whoever has the broker's password can rename and
remove, so give it only to your own cabinets.

# SEE ALSO

*catchcourt*(1), *catchcourt-board*(8), and venue.md in
/usr/share/doc/catchcourt-net.
