// The browser's half of browser.py. It keeps drafts as they are typed, and hands them back to a new visit.

const NAME = "steadyscore-drafts", KEPT_MS = 30 * 24 * 3600 * 1000;

function read(storage) {
    try {
        return Object.entries(JSON.parse(storage.getItem(NAME))).filter(([, draft]) => Date.now() - draft.at < KEPT_MS);
    } catch {
        return null;
    }
}

// A kept field's class holds its edition and its key.
function named(field) {
    const [, edition, hex] = /st-key-kept-(\d+)-(\w+)/.exec(field.closest('[class*="st-key-"]')?.className) ?? [];
    return hex ? {edition: Number(edition), key: decodeURIComponent(hex.replace(/../g, "%$&"))} : {};
}

function start() {
    // A tab has drafts of its own, so that a reload never brings another tab's. A new tab starts with the latest.
    const tab = {drafts: new Map(read(sessionStorage) ?? read(localStorage)), typed: new Map(), unsaved: false};

    tab.keep = (key, ...value) => {
        const latest = new Map(read(localStorage));
        for (const drafts of [tab.drafts, latest]) {
            value.length ? drafts.set(key, {value: value[0], at: Date.now()}) : drafts.delete(key);
        }
        document.cookie = `steadyscore_drafts=1; path=/; max-age=${KEPT_MS / 1000}; samesite=lax`;
        try {
            sessionStorage.setItem(NAME, JSON.stringify(Object.fromEntries(tab.drafts)));
            localStorage.setItem(NAME, JSON.stringify(Object.fromEntries(latest)));
            tab.unsaved = false;
        } catch {
            tab.unsaved = true;
        }
    };
    addEventListener("beforeunload", event => tab.unsaved && event.preventDefault());

    tab.note = field => {
        const {key} = named(field), number = field.type === "number";
        const text = ["text", "textarea"].includes(field.type) && field.role !== "combobox";
        if (key && (number ? field.value && field.validity.valid : text)) {
            tab.typed.set(key, field);
            tab.keep(key, number ? field.valueAsNumber : field.value);
        }
    };
    addEventListener("input", event => tab.note(event.target), true);
    // Streamlit sends a text when its field is left. Back and Escape take a field away without leaving it.
    setInterval(() => {
        const gone = [...tab.typed].filter(([, field]) => !field.isConnected).map(([key]) => key);
        gone.forEach(key => tab.typed.delete(key));
        if (gone.length) tab.send(gone);
    }, 400);

    // By its second click the page may have moved on, so a double click would pay twice or answer for the next case.
    document.addEventListener("click", event => {
        const pressed = event.target.closest('[data-testid="stButton"], [data-testid="stFormSubmitButton"]');
        if (pressed && event.detail > 1) { event.stopPropagation(); event.preventDefault(); }
    }, true);
    // Streamlit changes the query and then the page, and Back would stop between the two. One action is one step.
    const push = history.pushState;
    let acted = false;
    for (const action of ["pointerdown", "click", "keydown"]) addEventListener(action, () => acted = true, true);
    history.pushState = (...entry) => { (acted ? push : history.replaceState).apply(history, entry); acted = false; };
    return tab;
}

export default function ({data, setTriggerValue}) {
    const tab = window.steadyscore ??= start();
    if (tab.visit !== data.visit) Object.assign(tab, {visit: data.visit, serial: 0, handedOver: false});
    if (data.listening) {
        tab.send = keys => setTriggerValue("drafts", [...tab.drafts]
            .filter(([key]) => keys.includes(key))
            .map(([key, draft]) => [key, draft.value, Date.now() - draft.at]));
    }
    if (data.waiting && !tab.handedOver) {
        tab.handedOver = true;
        tab.send([...tab.drafts.keys()]);
    }
    data.cookies.forEach(cookie => document.cookie = cookie);
    for (const [serial, key, edition, ...value] of data.changes.filter(([serial]) => serial > tab.serial)) {
        const field = tab.typed.get(key);
        tab.serial = serial;
        tab.typed.delete(key);
        // What is being typed is newer than what the server has heard.
        field === document.activeElement && named(field).edition === edition ? tab.note(field) : tab.keep(key, ...value);
    }
}
