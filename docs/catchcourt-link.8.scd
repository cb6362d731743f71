catchcourt-link(8)

# NAME

catchcourt-link - keep a cabinet's tables in step with the venue's

# SYNOPSIS

*catchcourt-link* [*--config-dir* _DIR_ | *--system*]

# DESCRIPTION

It talks to an MQTT 5 broker, such as Mosquitto, and keeps the cabinet's record
the same as the others'. It runs in the foreground, with or without the game.
SIGHUP makes it read the settings again, and *systemctl reload catchcourt* sends
that too. It exits 2 if no broker is set.

It shares:

- every round that was played, with its ticket;
- renames, lowered scores, removals and restorings;
- contests, resets of the current table, and which cabinets are not waited for;
- the replays of the leading rounds, and on a cabinet with \[board] listen, of
  the last 5,000 too;
- a report for *catchcourt cabinets*, on a change and every 30 seconds.

Rows that were typed, scores that were raised and modes that were changed stay
where they are. Of two edits of one thing on cabinets that were apart, the later
one stands.

While the broker cannot be reached the cabinet plays on, and the link tries
again every few seconds. A cabinet catches up from any other that is linked at
the same time, however long it was away. The broker keeps nothing. A clone, or a
cabinet that was put back from a backup, needs no special care.

# SETTINGS

In /etc/catchcourt/catchcourt.conf:

```
[link]
broker = psk://hub.local
password_file = link.password
```

*catchcourt.conf*(5) also has user, venue and ca_file. Cabinets should agree on the
time zone and on \[scores] period, which decide each one's current table.

# ENCRYPTION

With psk://, both ends make the key from the password: PBKDF2-HMAC-SHA256, with
600,000 iterations and the salt cc-link1. The cipher is TLS 1.2's
ECDHE-PSK-CHACHA20-POLY1305. Neither the password nor the key is sent, and a
recording is no help in guessing them. Someone who poses as the hub can try
guesses afterwards, which is why the password should be long.

mqtts:// is for a hosted broker, and mqtt:// only for one on the same machine.
To encrypt a venue that has mqtt://, set its broker up as venue.md says, and
change each cabinet to psk://.

Sticks find their hub by mDNS as catchcourt-VENUE.local. Until it has a
password, a key, a hotspot, a paired phone, a broker or a board, a stick only
asks for an address and the time, and no service listens.

# A LARGE FLEET

Every round goes to every cabinet, and each keeps them all. Reports grow with
the square of the cabinets: 500 make 8,000 deliveries a second, so split such a
fleet by \[link] venue. *catchcourt cabinets* lists at most 1,000.

For several sites, give each its own broker, bridged to a central one. A site
then keeps in step while the internet is down. On the central server, put
fullchain.pem and privkey.pem in /etc/mosquitto/certs, readable by mosquitto,
now and at each renewal. Take the # off the four lines for port 8883 in
/etc/mosquitto/conf.d/catchcourt.conf, and give the bridges a password:

```
sudo mosquitto_passwd -c /etc/mosquitto/catchcourt.passwd cabinet
sudo chown mosquitto: /etc/mosquitto/catchcourt.passwd
sudo systemctl restart mosquitto
```

At each site, write /etc/mosquitto/conf.d/bridge.conf, readable only by root:

```
connection centre
address scores.example.org:8883
bridge_protocol_version mqttv50
bridge_capath /etc/ssl/certs
remote_username cabinet
remote_password THE-PASSWORD
topic catchcourt/default/# both 0
```

Give it an id of its own, or two hubs with one host name keep disconnecting each
other:

```
echo "remote_clientid site-$(openssl rand -hex 8)" | sudo tee -a /etc/mosquitto/conf.d/bridge.conf
sudo systemctl restart mosquitto
```

# CLOCKS

Each report has its sender's clock. A cabinet that is over two minutes from the
contest's clock dates its rounds by that one, moves those of the last day that
it had dated wrongly, and is flagged by *catchcourt cabinets*.

The contest's clock is that of the cabinet that set it. If that one restarts
with another time, a cabinet that agreed with it before is believed instead.
Where two clocks are equally good, the later is taken, and no result is final
until both have passed its end. With no contest, the clock that differs from most others is only flagged.

# MESSAGES

All are sent at most once, and none is retained. The topics begin with
catchcourt/VENUE/, and are *report/*_NODE_, *all* and *to/*_SENDER_. A message is
this line, a text, a zero byte and any attachment:

```
catchcourt 2 CHECKSUM KIND SENDER SERIAL COUNT SUM
```

2 is the version. CHECKSUM is the 64-bit FNV-1a, in hex, of all that follows it.
SENDER is random for each start. An answer repeats its request's SERIAL. COUNT
and SUM are a digest of all the sender's shared changes, which are the lines
that *catchcourt-scores*(5) describes. A cabinet whose own digest differs asks
that sender for what it lacks.

hello, report
	A JSON object. Each cabinet answers a hello with its report.

new
	A change that has just been made, with its replay if the round is a
	leading one.

split, parts
	A range of changes, and the digests of its 128 parts. Changes are in order
	of their hour, and then of their cabinet.

fetch, changes
	A range with the hashes that the asker has in it, and the other changes.

want, replays
	Rounds' ids, and the sizes of their replays, which are attached. A replay is
	kept only if it gives its round's score.

One that is malformed or over 1,114,112 bytes is dropped with a line in the log.
A cabinet that sends another version is listed by *catchcourt cabinets* as
needing an upgrade, or as newer, and nothing is shared with it.

Whoever has the broker's password can add, rename and remove rounds, so give it
only to your own cabinets. A round that was made up has no replay, and
*catchcourt winners* says that it is not proved.

# SEE ALSO

*catchcourt*(1), *catchcourt-board*(8), and venue.md in
/usr/share/doc/catchcourt-net.
