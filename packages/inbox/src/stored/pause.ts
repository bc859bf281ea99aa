// The record of a pause. This is a stored format: docs/reference/formats.md describes it.

export interface PauseRecord {
  /** Absent for the pause of everything. */
  namespace?: string;
  until: number;
  /** How often it has been resumed. */
  resumes: number;
  /** The end of the last pause that an operator made. */
  operatorUntil: number;
  /** Whether jobs may still be parked for a pause that was resumed. */
  isResuming?: boolean;
}

/** The server reads the two numbers, and needs no JSON for that. */
export const formatPause = ({ until, resumes, namespace, operatorUntil, isResuming }: PauseRecord): string =>
  `${until} ${resumes} ${JSON.stringify({ namespace, operatorUntil, isResuming: isResuming || undefined })}`;

export function parsePause(text: string): PauseRecord {
  const [until, resumes] = text.split(" ", 2).map(Number);
  return { ...JSON.parse(text.slice(text.indexOf("{"))), until, resumes };
}
