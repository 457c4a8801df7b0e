// Work that takes seconds leaves the page alive, shows how far it is, and can be called off.
import { expect, screen, test } from "./app.js";
import { openDialog } from "./scene.js";

test("a long command shows progress, and cancelling it changes nothing", async ({ page, open }) => {
  const { terminal, type, news, button, log } = screen(page);
  const working = page.getByRole("dialog", { name: "Working" });
  await open("/playground");
  await type("kubectl run soup --image=nginx");
  const churn = "kubectl scale deploy/shop --replicas=0; kubectl scale deploy/shop --replicas=3000\n";
  await terminal.fill(`kubectl create deployment shop --image=nginx\n${churn.repeat(200)}`);
  await terminal.press("Enter");
  const first = await working.getByText("steps so far").textContent();
  await expect(working.getByText("steps so far")).not.toHaveText(first);
  await button("Cancel").click();
  await expect(news).toHaveText("Cancelled. The cluster is as it was.");
  await expect(page.locator("[data-tray]")).toHaveCount(1);
  await expect(terminal).toBeFocused();
  await type("kubectl get deployments");
  await expect(log).toContainText("No resources found");
});

test("a long import can be cancelled, and its text is kept", async ({ page, open }) => {
  const deployment = (replicas) => ({
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: `shop${replicas}` },
    spec: {
      replicas,
      selector: { matchLabels: { app: `shop${replicas}` } },
      template: {
        metadata: { labels: { app: `shop${replicas}` } },
        spec: { containers: [{ name: "shop", image: "nginx" }] },
      },
    },
  });
  const text = Array.from({ length: 140 }, (_, n) => JSON.stringify(deployment(n))).join("\n---\n");
  await open("/playground");
  await screen(page).button("Start empty").click();
  const dialog = await openDialog(page, "Import");
  await dialog.getByRole("textbox").fill(text);
  // Both presses are made in the page, so that a quick machine cannot finish between them.
  await dialog.evaluate(async (box) => {
    box.querySelector("[type=submit]").click();
    while (!box.querySelector(".working button")) await new Promise((later) => setTimeout(later));
    box.querySelector(".working button").click();
  });
  await expect(dialog.getByRole("progressbar")).toBeHidden();
  await expect(dialog.getByRole("textbox")).toHaveValue(text);
  await expect(dialog.locator(".summary")).toBeHidden();
  await expect(page.locator("[data-tray]")).toHaveCount(0);
});
