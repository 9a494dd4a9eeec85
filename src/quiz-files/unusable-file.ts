/** Thrown inside the readers when a whole file cannot be used. Its message is for the user. */
export class UnusableFileError extends Error {}
