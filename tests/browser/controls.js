// The controls of the topmost layer, for the walk: by name, each one's kind, its value and a number to find it by.
() => {
    const shown = element => element.checkVisibility() && element.offsetWidth;
    const layers = '.stMain, [data-testid="stDialog"] [role="dialog"], [data-testid="stPopoverBody"]';
    const top = [...document.querySelectorAll(layers)].filter(shown).at(-1);
    // These lead to real servers, to a download of the entailment model, or to the browser's own dialogs.
    const risky = /Connect a model|[Mm]odel$|More models|Upload|Browse|[Ff]ullscreen|Copy|^Help for|^한국어|language/;
    const ignored = '[data-testid="stElementToolbar"], .modebar, [data-testid="stFileUploader"], [data-testid="stDataFrame"], h1, h3';

    function describe(element) {
        const widget = element.closest('[data-testid="stElementContainer"]');
        const input = element.querySelector("input[type=checkbox]");
        if (input) return ["tick", input.checked, input];
        if (element.role === "combobox") {
            const several = element.closest('[data-testid="stMultiSelect"]');
            return ["list", several ? several.innerText : element.value, element];
        }
        // A sample is no entry: it fills the form with texts that can be had again.
        if (element.role === "radio" && !/st-key-((write-)?sample|quality|repeat)/.test(widget?.className)) {
            return ["tick", [...element.parentNode.children].findIndex(option => option.ariaChecked === "true"), element];
        }
        if (element.matches("input[type=number]")) return ["number", element.value, element];
        if (element.matches("textarea, input[type=text]")) return ["text", element.value, element];
        if (element.closest('[data-testid="stSelectbox"], [data-testid="stMultiSelect"], [data-testid="stNumberInput"]')) return [];
        return ["button", element.tagName === "SUMMARY" && !element.parentNode.open ? "shut" : "", element];
    }

    if (!top) return {};
    document.querySelectorAll("[data-walk]").forEach(element => delete element.dataset.walk);
    const found = {}, seen = {};
    const controls = "button, summary, a, [role=tab], [role=radio], textarea, input, label:has(input[type=checkbox])";
    top.querySelectorAll(controls).forEach((element, number) => {
        const [kind, value, named] = element.matches("input:is([type=checkbox], [type=radio], [type=range])") ? [] : describe(element);
        if (!kind || !shown(element) || named.disabled || element.closest(ignored)) return;
        if (element.href && !element.href.startsWith(location.origin)) return;
        // An arrow shows whether it is open, and a count in brackets follows what was entered.
        const changing = /keyboard_arrow_\w+|expand_(more|less)|chevron_\w+|\(.*\)/g;
        const label = (named.ariaLabel || element.innerText || "").replace(changing, "").replace(/\s+/g, " ").trim().slice(0, 40);
        if (risky.test(label)) return;
        seen[label] = (seen[label] ?? 0) + 1;
        element.dataset.walk = number;
        found[`${label} #${seen[label]}`] = {kind, value, number};
    });
    return found;
}
