import { loadEntry } from "../problems/catalogue.js";
import { BY_RULES } from "../problems/codetree.js";
import { mount } from "./mount.js";
import { START_ID, type Start } from "../draw/page/start.js";

const start = JSON.parse(document.getElementById(START_ID)?.textContent ?? "") as Start;
// A saved page holds only the problem that it shows, and the playground all.
const shown = start.stored?.problem;
const held = shown ? BY_RULES.filter(({ id }) => id === shown) : BY_RULES;

void Promise.all(held.map(loadEntry)).then((problems) => mount(problems, start));
