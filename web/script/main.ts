// Which problem, language and view are on show.
import * as core from "./core";
import { byId, element } from "./dom";
import { explore, leaveExploring, setUpExploring } from "./explore";
import { practise } from "./practise";
import { translatePage } from "./words";

interface View { lang: core.Lang; id: string; input?: string; practising: boolean }

let view: View = { lang: navigator.language.startsWith("zh") ? "zh" : "en", id: "", practising: false };

function showStatement(problem: core.Problem): void {
  const paragraph = (text: string): HTMLElement =>
    element("p", {}, ...text.replace(/^- /gm, "• ").split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part)));
  byId("statement").replaceChildren(
    ...problem.statement.flatMap(({ heading, text }) => [element("h3", {}, heading), ...text.split("\n\n").map(paragraph)]),
  );
}

function showTabs(problems: core.Problem[], current: core.Problem): void {
  const hadFocus = byId("tabs").contains(document.activeElement);
  const tabs = problems.map((problem) => {
    const tab = element("button", { onclick: () => show({ id: problem.id, input: undefined }) }, problem.title);
    tab.dataset.problem = problem.id;
    tab.setAttribute("aria-pressed", String(problem === current));
    return tab;
  });
  byId("tabs").replaceChildren(...tabs);
  if (hadFocus) tabs[current.index].focus();
}

function show(change: Partial<View>): void {
  view = { ...view, input: view.id && !view.practising ? leaveExploring() : view.input, ...change };
  const problems = core.problems(view.lang);
  const problem = problems.find(({ id }) => id === view.id) ?? problems[0];
  view.id = problem.id;
  translatePage(view.lang);
  showTabs(problems, problem);
  showStatement(problem);
  document.title = `${problem.title} · qipan`;
  byId("title").textContent = problem.title;
  byId("summary").textContent = problem.summary;
  for (const [name, shown] of [["explore", !view.practising], ["practise", view.practising]] as const) {
    byId(name).hidden = !shown;
    byId(`to-${name}`).setAttribute("aria-pressed", String(shown));
  }
  if (view.practising) practise(problem, view.lang, (input) => show({ input, practising: false }));
  else explore(problem, view.lang, view.input ?? problem.sample);
}

function followAddress(): void {
  const address = new URLSearchParams(location.hash.slice(1));
  show({ id: address.get("problem") ?? "", input: address.get("input") ?? undefined, practising: false });
}

void core.start().then(() => {
  setUpExploring();
  byId("language").onclick = () => show({ lang: view.lang === "zh" ? "en" : "zh" });
  byId("to-explore").onclick = () => show({ practising: false });
  byId("to-practise").onclick = () => show({ practising: true });
  addEventListener("hashchange", followAddress);
  followAddress();
});
