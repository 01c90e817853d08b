import { call, download } from "../shared/api.js";
import { h, syncList } from "../shared/dom.js";
import { button, slotFrom } from "../shared/forms.js";
import {
  beforeAndAfter,
  changeTimeButton,
  decide,
  headline,
  holdBriefly,
  particulars,
  statusBadge,
} from "../shared/proposals.js";
import { MINUTE } from "../shared/time.js";
import { refreshState, state, zone } from "./state.js";

const OPEN = ["pending", "approved", "executing"];
const ENDED_SHOWN_MS = 30 * MINUTE;
const seenIn = new WeakMap();

/** Those that are open, for a while one that has just ended, and where there is room those that can still be undone. */
export function showProposals(container, most = Infinity) {
  const lastSeenOpen = seenIn.get(container) ?? seenIn.set(container, new Map()).get(container);
  const isLive = (proposal) =>
    OPEN.includes(proposal.status) ||
    (most > 1 && proposal.status === "done" && Date.parse(proposal.after.end) > Date.now());
  for (const proposal of state.proposals.filter(isLive)) lastSeenOpen.set(proposal.id, Date.now());
  const shown = state.proposals.filter(
    (proposal, index) =>
      isLive(proposal) || (index === 0 && Date.now() - lastSeenOpen.get(proposal.id) < ENDED_SHOWN_MS),
  );
  syncList(
    container,
    shown.slice(0, most).map((proposal) => ({ ...proposal, onHold: state.hold.on_hold })),
    proposalCard,
  );
}

function proposalCard(proposal, previous, oldCard) {
  const slot = slotFrom(oldCard);
  const act = (decision, fields) => decide(proposal, decision, fields).finally(refreshState);
  const undo = () => call("POST", `/proposals/${proposal.id}/undo`).finally(refreshState);
  const [isPending, isDone] = [proposal.status === "pending", proposal.status === "done" && !proposal.undoing];
  const needsYes = proposal.waiting_for.includes("patient");
  const actions = [
    needsYes &&
      holdBriefly(
        button("button.primary", "Approve", () => act("approve")),
        proposal,
        previous,
      ),
    isPending && changeTimeButton(proposal, zone(), slot, act),
    isPending && button("button", needsYes ? "Decline" : "Withdraw", () => act("reject")),
    isDone && !proposal.onHold && button("button", "Undo", undo),
    isDone &&
      proposal.copy_imported_at &&
      button("button", "Get it for your own calendar", () =>
        download(proposal.change_file.replace("/v1", ""), "change.ics"),
      ),
  ];
  const reason =
    proposal.reason && proposal.status !== "undone"
      ? `${isDone ? "Not undone, because" : "Because"} ${proposal.reason}.`
      : proposal.reason;
  return h(
    "article.card.stack.proposal",
    { "aria-label": `Suggestion: ${headline(proposal)}` },
    h("div.spread", h("h2", headline(proposal)), statusBadge(proposal)),
    beforeAndAfter(proposal, zone()),
    isPending && proposal.why && h("p", proposal.why),
    reason && h("p", reason),
    (OPEN.includes(proposal.status) || isDone) && particulars(proposal, zone()),
    isPending && proposal.draft_message && h("blockquote", proposal.draft_message),
    actions.some(Boolean) && h("div.row", actions),
    slot,
  );
}
