const ERRORS = {
  10002: [404, 'Unknown Application'],
  10003: [404, 'Unknown Channel'],
  10004: [404, 'Unknown Guild'],
  10007: [404, 'Unknown Member'],
  10008: [404, 'Unknown Message'],
  10013: [404, 'Unknown User'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  10063: [404, 'Unknown application command'],
  10065: [404, 'Unknown Voice State'],
  30015: [400, 'Maximum number of attachments in a message reached (10)'],
  30032: [400, 'Maximum number of application commands reached'],
  30034: [400, 'Max number of daily application command creates has been reached (200)'],
  40005: [413, 'Request entity too large'],
  40060: [400, 'Interaction has already been acknowledged.'],
  50001: [403, 'Missing Access'],
  50005: [403, 'Cannot edit a message authored by another user'],
  50006: [400, 'Cannot send an empty message'],
  50013: [403, 'Missing Permissions'],
  50024: [400, 'Cannot execute action on this channel type'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50083: [400, 'Thread is archived'],
  50109: [400, 'The request body contains invalid JSON.'],
  50159: [400, 'Voice messages do not support additional content.'],
  50160: [400, 'Voice messages must have a single audio attachment.'],
  50161: [400, 'Voice messages must have supporting metadata.'],
  50162: [400, 'Voice messages cannot be edited.'],
  50173: [400, 'You cannot send voice messages in this channel.'],
  160004: [400, 'A thread has already been created for this message'],
  160005: [403, 'Thread is locked'],
  200000: [400, 'Message was blocked by automatic moderation'],
  400001: [403, 'Access to file uploads has been limited for this guild'],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** A reply of 400 or more, thrown from wherever the cause is found. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: { message: string; code?: number; errors?: object; retry_after?: number; global?: boolean },
    readonly headers: Record<string, string> = {},
  ) {
    super(body.message);
  }
}

export function apiError(code: ErrorCode, errors?: object): ApiError {
  const [status, message] = ERRORS[code];
  return new ApiError(status, { message, code, errors });
}

export function httpError(status: number, text: string): ApiError {
  return new ApiError(status, { message: `${status}: ${text}`, code: 0 });
}

export function tooManyRequests(waitMs: number, scope: 'user' | 'global' | 'shared', code?: number): ApiError {
  const global = scope === 'global';
  const body = { message: 'You are being rate limited.', retry_after: waitMs / 1000, global, code };
  const headers = { 'Retry-After': String(Math.ceil(waitMs / 1000)), 'X-RateLimit-Scope': scope };
  return new ApiError(429, body, global ? { ...headers, 'X-RateLimit-Global': 'true' } : headers);
}

export function found<Value>(value: Value | undefined, otherwise: ErrorCode): Value {
  if (value === undefined) throw apiError(otherwise);
  return value;
}
