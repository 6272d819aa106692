// Runs before a page's own scripts, and keeps its errors where they outlast the page.
{
  const note = (text) => {
    const earlier = JSON.parse(sessionStorage.getItem("errors") ?? "[]");
    sessionStorage.setItem("errors", JSON.stringify([...earlier, `${location.pathname}: ${text}`]));
  };
  // Capturing also hears of a script, a style sheet or an image that did not load.
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) =>
      note(message ? `${message} (${filename}:${lineno})` : `Not loaded: ${target.outerHTML}`),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(`CSP: ${event.violatedDirective}`));
}
