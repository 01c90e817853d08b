// A second press would cancel the first, whose answer holds the cookie, and find the link used up.

const PATIENCE_MS = 15_000;

addEventListener("submit", (event) => {
  const form = event.target;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), PATIENCE_MS);
});
