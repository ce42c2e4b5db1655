/** Carries a member's token, and leaves `Authorization` to a proxy that asks for a password of its own. */
export const TOKEN_HEADER = 'parlour-token';
