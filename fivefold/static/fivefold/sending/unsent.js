// @ts-check
// Signs in without leaving the page that holds an unsent form, and then sends that form.

const signIn = document.querySelector("#sign-in");
const unsent = document.querySelector("#unsent");

/**
 * allauth answers a script in JSON.
 * @param {HTMLFormElement} form
 * @returns {Promise<string>} why the sign-in failed, if it did
 */
async function refusalOf(form) {
  const options = { method: "POST", body: new FormData(form), headers: { "X-Requested-With": "XMLHttpRequest" } };
  const response = await fetch(form.action, options).catch(() => null);
  if (response?.ok) return "";
  const reply = await response?.json().catch(() => null);
  return reply?.form?.errors.join(" ") || "Signing in did not work. Check the address, or open a new tab to sign in.";
}

if (signIn instanceof HTMLFormElement && unsent instanceof HTMLFormElement) {
  const alert = /** @type {HTMLElement} */ (signIn.querySelector("[role=alert]"));
  signIn.addEventListener("submit", async (event) => {
    event.preventDefault();
    const refusal = await refusalOf(signIn);
    alert.textContent = refusal;
    alert.hidden = !refusal;
    signIn.hidden = !refusal;
    if (!refusal) unsent.requestSubmit();
  });
}
