/** By item number. The wheel has these and, in its last slot, LOSE A PIECE. */
export const itemNames = ['PLATE', 'NAPKIN', 'TEA CUP', 'CREAM AND SUGAR', 'SANDWICH', 'FRUIT', 'DESSERT'] as const;
export const LOSE_A_PIECE = itemNames.length;
