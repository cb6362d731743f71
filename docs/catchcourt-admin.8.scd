catchcourt-admin(8)

# NAME

catchcourt-admin - the operator's page, for a phone

# SYNOPSIS

*catchcourt-admin* [*--config-dir* _DIR_ | *--system*] [*--pair*]

# DESCRIPTION

Serves a page over HTTPS at *[admin] listen*. From it a paired browser edits the scores and the
contest, changes this cabinet's look, and downloads figures and a backup. It says what each change
will do before it does it. SIGHUP reads the settings again.

*--pair*
	Print a link that lets one browser in, once, within ten minutes and until the next link. The service menu shows such a
	link as a QR code, and can forget every browser. So does deleting _data/admin/phones_.

The certificate is the cabinet's own, so a browser warns of it once. Whoever can intercept that
first visit can pose as the cabinet, so pair on a network that you trust. After a wrong link, an
address waits for up to 30 seconds. A picture may have 12 MB, and there may be 12 slides.

# FILES

_data/admin/_
	The certificate, the links, and a hash of each browser's secret. No backup has them.

_data/menu.conf_, _data/theme/_
	The look that was applied.

A backup is a ZIP of one folder, _restore_, for a new stick or *catchcourt scores merge*. It leaves
out files that not everyone may read, such as _machine.conf_.

# EXIT STATUS

0 after SIGTERM or *--pair*; 1 if it cannot listen or save; 2 if it is not set up.

# SEE ALSO

*catchcourt*(1), *catchcourt.conf*(5), *catchcourt-board*(8)
