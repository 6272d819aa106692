/** A route's JSON for a drawing, asked for again whenever what it depends on has changed. */

import { askServer, NoAnswer } from "./ask-server.js";

const RETRY_MS = 3000;

/**
 * Returns the answer for these inputs, or null until it has come.
 * @template Answer
 * @typedef {(url: string, inputs: unknown) => Answer | null} Asker
 */

/**
 * @template Answer
 * @param {() => void} redraw Called when an answer has come, and when it is time to ask again.
 * @returns {Asker<Answer>}
 */
export function latestAnswer(redraw) {
  /** @type {{key: string, answer: Answer | null}} */
  let latest = { key: "", answer: null };

  /** @param {string} url @param {typeof latest} question */
  async function ask(url, question) {
    try {
      question.answer = await askServer(url);
    } catch (error) {
      if (!(error instanceof NoAnswer)) return;
      await new Promise((later) => setTimeout(later, RETRY_MS));
      question.key = "";
    }
    if (question === latest) redraw();
  }

  return (url, inputs) => {
    const key = JSON.stringify([url, inputs]);
    if (key !== latest.key) {
      latest = { key, answer: null };
      ask(url, latest);
    }
    return latest.answer;
  };
}
