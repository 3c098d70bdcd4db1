/** From Django's JavaScript catalogue, which a page loads before its modules. */
declare function gettext(message: string): string;
