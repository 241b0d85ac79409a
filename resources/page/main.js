import { root } from "./captions.js";
import { Table } from "./table.js";
import { h, render } from "./vendor/preact.js";
import { App } from "./views/app.js";

render(h(App, { table: new Table() }), root);

// A scan of another code at the same address changes only the fragment, and no browser reloads for that.
addEventListener("hashchange", () => location.reload());
