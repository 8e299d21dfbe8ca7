// Keeps drafts in this browser, sends forms without leaving the page, and draws what others have changed.
"use strict";
const main = document.querySelector("main");
const PREFIX = "steadyscore-draft:";
const ASK_EVERY_MS = 2000, PATIENCE_MS = 30000;

let drafts = {};  // They last as long as the page where a browser refuses storage.
try { drafts = localStorage || drafts; } catch {}

const values = form => new URLSearchParams(new FormData(form)).toString();
const unsaved = () => main.querySelector("form.unsaved");
const request = (url, options) => fetch(url, {signal: AbortSignal.timeout?.(PATIENCE_MS), ...options});

function say(form, words, tone = "note") {
    Object.assign(form.querySelector(".said"), {textContent: words, className: `said ${tone}`});
}

function count(form) {
    const line = form.querySelector(".count");
    if (!line) return;
    const length = field => [...field.value.normalize("NFC").trim()].length;
    const article = form.elements.article ? length(form.elements.article) : line.dataset.article;
    const limit = JSON.parse(line.dataset.limits)[JSON.parse(line.dataset.sizes).filter(size => article >= size).length];
    const size = length(form.elements.summary);
    line.querySelector("b").textContent = size.toLocaleString("en");
    line.querySelector("[data-limit]").textContent = limit;
    line.querySelector("[data-over]").hidden = size <= limit;
}

// A draft is whatever differs from what the server holds.
function keep(form) {
    const differs = form.classList.toggle("unsaved", values(form) !== form.saved);
    count(form);
    if (differs && !form.matches(".writing")) say(form, document.body.dataset.unsaved);
    else if (form.querySelector(".said").textContent === document.body.dataset.unsaved) say(form, "");
    if (differs) drafts[PREFIX + form.id] = values(form);
    else delete drafts[PREFIX + form.id];
}

function prepare(part) {
    part.source = part.outerHTML;
    for (const form of part.querySelectorAll("form")) {
        form.saved = values(form);
        form.classList.add("scripted");
        const draft = new URLSearchParams(drafts[PREFIX + form.id]);
        for (const field of form.elements) {
            if (field.type === "hidden" || !draft.has(field.name)) continue;
            if (field.type === "radio") field.checked = field.value === draft.get(field.name);
            else field.value = draft.get(field.name);
        }
        keep(form);
    }
    for (const notice of part.querySelectorAll("[data-draft]")) {
        notice.hidden = !Object.keys(drafts).some(key => key.startsWith(PREFIX + notice.dataset.draft));
    }
}

// For a screen reader. It is wiped again, or whoever reads on through the page would meet the words twice.
function announce(words) {
    const line = Object.assign(document.createElement("span"), {textContent: words});
    document.getElementById("news").append(line);
    setTimeout(() => line.remove(), 3000);
}

let latest = 0;
async function show(url) {
    const turn = ++latest, from = location.href, response = await request(url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // A page that could not be made just now leaves this one as it is. One whose link has ended replaces it.
    if (turn !== latest || from !== location.href || ![200, 404].includes(response.status)) return;
    const lead = page.querySelector("[data-follow]");
    const moved = lead && lead.dataset.follow !== main.querySelector("[data-follow]")?.dataset.follow;
    if (moved && !unsaved()) return show(lead.querySelector("a").getAttribute("href"));

    const {id, selectionStart, selectionEnd} = document.activeElement;
    const old = [...main.children], parts = [...page.querySelector("main").children];
    const changed = parts.filter((part, place) => part.outerHTML !== old[place]?.source);
    for (const part of changed) {
        prepare(part);
        const before = old[parts.indexOf(part)];
        if (before) before.replaceWith(part); else main.append(part);
    }
    old.slice(parts.length).forEach(part => part.remove());
    main.dataset.state = page.querySelector("main").dataset.state;
    history.replaceState(null, "", url);

    const within = selector => changed.flatMap(part => [...part.querySelectorAll(selector)]);
    const [start] = within("[autofocus]"), field = document.getElementById(id);
    if (start && !unsaved()) {
        start.focus({preventScroll: true});
        start.scrollIntoView();
    } else if (field && field !== document.activeElement) {
        field.focus({preventScroll: true});
        if (field.matches("textarea")) field.setSelectionRange(selectionStart, selectionEnd);
    }
    announce(within(".notice:not([hidden]), .score, .writing .said").map(element => element.innerText).join(" "));
}

async function send(form, body) {
    let response, reply;
    say(form, form.dataset.busy);
    try {
        const headers = {"Accept": "application/json", "Content-Type": "application/x-www-form-urlencoded"};
        response = await request(form.action, {method: "POST", body, headers});
        reply = response.status === 413 ? {words: document.body.dataset.tooLong, tone: "bad"} : await response.json();
    } catch {
        return say(form, document.body.dataset.offline, "bad");
    }
    const now = document.getElementById(form.id) || form;  // The page may have been drawn again meanwhile.
    say(now, reply.words, reply.tone);
    if (!response.ok) return;
    now.saved = body;
    keep(now);
    if (reply.go) await show(reply.go).catch(() => {});
}

function submit(form) {
    const body = values(form);
    if (form.sending === body) return;
    form.sending = body;
    // One after the other, so that the last choice is the one that stands.
    form.queue = Promise.resolve(form.queue).then(() => send(form, body)).catch(console.error).then(() => {
        if (form.sending === body) form.sending = null;
    });
}

async function watch() {
    while (main.dataset.state) {
        await new Promise(wake => setTimeout(wake, ASK_EVERY_MS));
        if (document.hidden) continue;
        try {
            const state = await (await request(`${location.pathname}${location.search}&state`)).text();
            if (state !== main.dataset.state) await show(location.href);
        } catch {}  // Offline: ask again.
    }
}

// A form's own address shows it after a reload, wherever the presenter has gone.
function stayOn(form) {
    if (location.href !== form.action) history.replaceState(null, "", form.action);
}

main.addEventListener("input", ({target: {form}}) => {
    stayOn(form);
    if (form.matches(".instant")) submit(form);
    keep(form);
});
main.addEventListener("submit", event => {
    event.preventDefault();
    stayOn(event.target);
    submit(event.target);
});
[...main.children].forEach(prepare);
watch();
