// The guards, as a browser meets them.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { claim, click, headline } from "./browser.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";

claim("another site can link to the board, but cannot save or frame it", async (page, folder) => {
  const url = await folder.serve();
  const html = `<a href="${url}">board</a><form method="post" action="${url}save"><button>save</button></form><iframe src="${url}"></iframe>`;
  const course = http.createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await once(course.listen(0, "127.0.0.1").unref(), "listening");
  const courseUrl = `http://localhost:${/** @type {import("node:net").AddressInfo} */ (course.address()).port}/`;
  await page.goto(courseUrl);
  assert.equal(await page.frames()[1].locator("#board").count(), 0);
  await page.click("button");
  await page.getByText("Requests from other sites are refused").waitFor();
  assert.ok(!folder.has("scenarios"));
  await page.goto(courseUrl);
  await page.click("a");
  assert.equal(await headline(page), "south to move");
});

claim("another name for this machine is refused", async (page, folder) => {
  const url = await folder.serve();
  // The browser itself takes every name under `localhost` for loopback.
  const response = await page.goto(url.replace("127.0.0.1", "course.localhost"));
  assert.equal(response?.status(), 403);
});

claim("the page cannot run a command, send much, or save over or outside", async (page, folder) => {
  folder.write("scenarios/sow-up.yaml", "");
  await page.goto(await folder.serve());
  const post = (/** @type {string} */ body) => page.evaluate(async (body) => (await fetch("/save", { method: "POST", body })).status, body);
  assert.equal(await post("engine=touch+ran"), 400);
  assert.equal(await post(`name=${"x".repeat(66_000)}`), 413);
  assert.equal(await post("moves=1&name=../up"), 200);
  assert.deepEqual(["ran", "up.yaml", "scenarios/sow-up-2.yaml"].map((file) => folder.has(file)), [false, false, true]);
});

claim("names and an engine's output stay text", async (page, folder) => {
  const staysText = async () => {
    assert.equal(await page.locator("img").count(), 0);
    assert.ok((await page.innerText("#view")).includes(MARKUP));
  };
  const url = await folder.serve();
  await page.goto(`${url}?game=war&${new URLSearchParams({ players: `${MARKUP},"Bo`, deck: "AS,2S", title: MARKUP })}`);
  await click(page, "play");
  assert.equal(await headline(page), `${MARKUP} wins`);
  await staysText();
  await click(page, "Save as a scenario");
  await staysText();

  const line = "        at = number - 1\n";
  const engine = folder.pythonEngine("engine", line, `        print("${MARKUP}")\n        raise ValueError("${MARKUP}")\n`);
  folder.write("a.yaml", `game: mancala\nrule: sow\nscenarios: [{name: "${MARKUP}", given: start, when: 1, then: {turn: north}}]`);
  const faulty = await folder.serve("a.yaml", "--engine", engine);
  for (const view of [`${faulty}?moves=1`, `${faulty}scenarios`, `${faulty}?moves=${MARKUP}`]) {
    await page.goto(view);
    await staysText();
  }
});
