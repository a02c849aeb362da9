// Usage: node validate.js VALIDATOR_FOLDER FILE
// Prints the errors that Khronos's validator finds in a glTF file, and fails if there are any.
const { readFileSync } = require("node:fs");
const validator = require(process.argv[2]);

const bytes = new Uint8Array(readFileSync(process.argv[3]));
validator.validateBytes(bytes, { maxIssues: 0 }).then(({ issues }) => {
  for (const issue of issues.messages.filter(({ severity }) => severity === 0).slice(0, 20)) {
    console.log(`${issue.pointer}: ${issue.message}`);
  }
  process.exitCode = issues.numErrors === 0 ? 0 : 1;
});
