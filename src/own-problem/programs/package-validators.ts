import { UserError } from "../../support/user-error.js";
import type { VouchedInput } from "../input.js";
import type { HelperBuilder, HelperSource } from "./helper.js";
import { Patience } from "./patience.js";
import { objectionOf, type Validator } from "./validity.js";

/** How many of a package's tests a validator must accept. */
const TESTS_TRIED = 6;
/** No problem's input. A validator that accepts it checks nothing. */
const NONSENSE = "\u0001 ?\n\n\n-\n";

/**
 * Those of a package's validators that work here. An old one may be in Python 2, or need arguments
 * that we do not know: it then fails to build, or refuses the package's own tests.
 */
export async function workingValidators(
  sources: readonly HelperSource[],
  tests: readonly VouchedInput[],
  builder: HelperBuilder,
): Promise<{ validators: Validator[]; unusable?: string }> {
  const validators: Validator[] = [];
  let unusable: string | undefined;
  let refusesNonsense = false;
  for (const source of sources) {
    try {
      const validator = {
        helper: await builder.build("validator", source),
        convention: source.convention,
        patience: new Patience(),
      };
      if (await acceptsAll(validator, tests.slice(0, TESTS_TRIED))) {
        validators.push(validator);
        refusesNonsense ||= (await objectionOf(validator, NONSENSE)) !== undefined;
        continue;
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
    unusable ??= source.source;
  }
  return {
    validators,
    unusable: unusable ?? (refusesNonsense ? undefined : sources.at(0)?.source),
  };
}

async function acceptsAll(validator: Validator, tests: readonly VouchedInput[]): Promise<boolean> {
  for (const { text } of tests) if (await objectionOf(validator, text)) return false;
  return true;
}
