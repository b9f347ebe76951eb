// Entry point of the verification workers. Structured cloning drops an error's class, so validation errors are returned
// as data.
import { ValidationError } from '../../core/errors.ts';
import { HttpError } from '../http/http-error.ts';
import type { WorkerResult } from './fair-worker-pool.ts';
import * as verification from './verify-submission.ts';

function wrapHandler<Task, Value>(
  handleTask: (task: Task) => Value | Promise<Value>,
): (task: Task) => Promise<WorkerResult<Value>> {
  return async (task) => {
    try {
      return { value: await handleTask(task) };
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      return { status: error instanceof HttpError ? error.status : 400, message: error.message };
    }
  };
}

export const readSubmissionHeader = wrapHandler(verification.readSubmissionHeader);
export const verifySubmission = wrapHandler(verification.verifySubmission);
