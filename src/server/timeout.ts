/** Settles as `promise` does, or rejects after `timeoutMs` with an error that names `operationName`. */
export function awaitWithTimeout<Value>(
  promise: Promise<Value>,
  timeoutMs: number,
  operationName: string,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timerId = setTimeout(() => reject(new Error(`${operationName} timed out after ${timeoutMs} ms`)), timeoutMs);
    promise.then(resolve, reject).finally(() => clearTimeout(timerId));
  });
}
