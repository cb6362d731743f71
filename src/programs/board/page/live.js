// Keeps a page up to date. The server writes all of it; this only asks once a second whether there
// is news, so a broken connection needs no mending. It is written for a television of 2019.
"use strict";
{
  const ASK_EVERY_MS = 1000;
  const PATIENCE_MS = 5000;
  const PAGE_PATIENCE_MS = 30000;
  const MARKED_FOR_MS = 15000;
  const UNATTENDED_MS = 180000;

  const live = /** @type {HTMLElement} */ (document.getElementById("live"));
  const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const large = matchMedia("(min-width: 520px) and (min-height: 520px) and (hover: hover)");
  /** @type {Map<string, number>} When each row was first seen. */
  let seen = new Map();
  let countEnds = 0;
  let lastUse = performance.now();

  /** @param {Element} from @param {string} name */
  const data = (from, name) => from.getAttribute(`data-${name}`) || "";

  /** @param {string} selector */
  const all = (selector) => Array.from(live.querySelectorAll(selector));

  /**
   * A lost network gives no error by itself, hence the time limit.
   * @param {string} address @param {XMLHttpRequestResponseType} type @param {number} patience
   * @returns {Promise<XMLHttpRequest>}
   */
  const get = (address, type, patience) =>
    new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open("GET", address);
      request.responseType = type;
      request.timeout = patience;
      request.onload = () => (request.status < 500 ? resolve(request) : reject());
      request.onerror = request.ontimeout = reject;
      request.send();
    });

  /**
   * Changes only what differs, so that the focus and the scroll stay.
   * @param {Node} node @param {Node} fresh
   */
  const patch = (node, fresh) => {
    if (node.nodeType !== Node.ELEMENT_NODE) {
      if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
      return;
    }
    const [element, model] = /** @type {Element[]} */ ([node, fresh]);
    for (const { name } of Array.from(element.attributes))
      if (!model.hasAttribute(name)) element.removeAttribute(name);
    for (const { name, value } of Array.from(model.attributes))
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    const wanted = Array.from(fresh.childNodes);
    wanted.forEach((child, index) => {
      const old = node.childNodes[index];
      if (!old) node.appendChild(child);
      else if (old.nodeName === child.nodeName) patch(old, child);
      else node.replaceChild(child, old);
    });
    while (node.childNodes.length > wanted.length) node.removeChild(node.childNodes[wanted.length]);
  };

  /**
   * A row that is newly named counts as new.
   * @param {Element} link
   */
  const label = (link) => `${link.getAttribute("href")} ${link.children[1].textContent}`;

  /** @param {boolean} isNews False when these are other tables than before. */
  const noteChange = (isNews) => {
    const before = seen;
    seen = new Map();
    for (const list of all("ol")) {
      const links = Array.from(list.querySelectorAll("a"));
      for (const [index, link] of links.entries()) {
        // The last row of a full table may only have moved up.
        const mayBeOld = index === links.length - 1 && links.length % 10 === 0;
        const since = isNews && !mayBeOld ? performance.now() : -Infinity;
        seen.set(label(link), before.get(label(link)) || since);
      }
    }
    const left = document.getElementById("left");
    const ends = left ? performance.now() + Number(data(left, "seconds")) * 1000 : 0;
    if (Math.abs(ends - countEnds) > 1500) countEnds = ends;
    document.dispatchEvent(new Event("news"));
  };

  /** @param {number} seconds */
  const clock = (seconds) => {
    const minutes = Math.floor(seconds / 60);
    const two = (/** @type {number} */ count) => `0${count % 60}`.slice(-2);
    const whole = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : minutes;
    return `${whole}:${two(seconds)}`;
  };

  const passTime = () => {
    const now = performance.now();
    const seconds = Math.max(Math.ceil((countEnds - now) / 1000), 0);
    for (const left of all("#left")) left.textContent = clock(seconds);
    for (const link of all("li a"))
      link.classList.toggle("new", now - (seen.get(label(link)) || -Infinity) < MARKED_FOR_MS);
    // Somebody has clicked on a television, and walked away.
    const cameFromTables = document.referrer.indexOf(location.origin) === 0;
    if (large.matches && cameFromTables && now - lastUse > UNATTENDED_MS && !isOverview())
      location.assign(data(live, "root"));
  };

  const isOverview = () => all("nav").some((nav) => getComputedStyle(nav).display === "none");

  /** @param {Document} page */
  const take = (page) => {
    const fresh = page && page.getElementById("live");
    if (!fresh) throw new Error("not the board");
    if (data(fresh, "look") !== data(live, "look")) location.reload();
    const focus = document.activeElement;
    const address = focus && focus.getAttribute("href");
    const list = focus && focus.closest("ol");
    const headings = () => all("h2").map((heading) => heading.textContent).join();
    const before = headings();
    patch(live, fresh);
    document.title = page.title;
    for (const link of list ? Array.from(list.querySelectorAll("a")) : [])
      if (link.getAttribute("href") === address && link !== document.activeElement) link.focus();
    noteChange(before === headings());
    passTime();
  };

  // A phone asks for the very table that it shows, whatever the server would choose now.
  const ask = () => {
    const began = performance.now();
    const root = data(live, "root");
    get(`${root}news`, "text", PATIENCE_MS)
      .then((news) => {
        if (news.response === data(live, "news")) return null;
        const address = isOverview() ? root : data(live, "address");
        return get(address, "document", PAGE_PATIENCE_MS).then((page) => take(page.response));
      })
      .then(
        () => (offline.hidden = true),
        () => (offline.hidden = false)
      )
      .then(() => setTimeout(ask, began + ASK_EVERY_MS - performance.now()));
  };

  for (const kind of ["mousemove", "keydown", "touchstart", "scroll"])
    addEventListener(kind, () => (lastUse = performance.now()));
  noteChange(false);
  setInterval(passTime, ASK_EVERY_MS / 4);
  ask();
}
