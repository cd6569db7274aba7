// Apart from the rest, because the launch script reads the database too.

export const DATABASE = 'crypt-companion';
/** The key of the head, in the table `meta`. */
export const HEAD = 'head';
