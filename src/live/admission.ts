// Who may join a table. The host saves this whenever it changes.
import * as v from 'valibot';
import { newSecret } from './keys';
import { bits128, count, type Dismissal, flag, LIMITS, labelSchema } from './packets';
import type { PhoneId } from './phones';

export const entranceSchema = v.object({
  /** Anyone who knows it may become a member. */
  invite: bits128,
  /** How many times a removal has moved the table. */
  moves: v.optional(count),
});
export type Entrance = v.InferOutput<typeof entranceSchema>;

/** Where the table is at its relays, beside its host's id. Only the latest code leads to a table that has moved. */
export const placeOf = ({ invite, moves }: Entrance): string => (moves ? invite : '');

export const admissionSchema = v.object({
  ...entranceSchema.entries,
  /** `place` is the latest that the member is known to have heard of. */
  members: v.array(v.object({ id: bits128, label: labelSchema, screen: flag, place: v.optional(v.string()) })),
  /** Phones that have yet to hear that they were removed. The list is absent until the first removal. */
  removed: v.optional(v.array(bits128)),
});
export type Admission = v.InferOutput<typeof admissionSchema>;
type Admitted = Admission['members'][number];

/** More phones than a GM would remove in one evening. */
const MOST_REMOVED = 20;

export const isMember = ({ members }: Admission, phone: PhoneId): boolean => members.some(({ id }) => id === phone);

export function objectionTo(admission: Admission, { id, screen }: Admitted, invite: string): Dismissal | undefined {
  if (isMember(admission, id)) return undefined;
  if (invite !== admission.invite) return 'uninvited';
  const alike = admission.members.filter((member) => member.screen === screen);
  return alike.length < (screen ? LIMITS.screens : LIMITS.phones - 1) ? undefined : 'full';
}

/** The phone has left, or has heard that it is no longer a member. */
export const without = (admission: Admission, phone: PhoneId): Admission => ({
  ...admission,
  members: admission.members.filter(({ id }) => id !== phone),
  ...(admission.removed && { removed: admission.removed.filter((id) => id !== phone) }),
});

export const withMember = (admission: Admission, member: Admitted): Admission => ({
  ...without(admission, member.id),
  members: [...admission.members, { ...member, place: placeOf(admission) || undefined }],
});

export const withChanged = (admission: Admission, phone: PhoneId, change: Partial<Admitted>): Admission => ({
  ...admission,
  members: admission.members.map((member) => (member.id === phone ? { ...member, ...change } : member)),
});

/** Also changes the invite, which that phone knows, and so moves the table. */
export const withRemoved = (admission: Admission, phone: PhoneId): Admission => ({
  ...without(admission, phone),
  invite: newSecret(16),
  moves: (admission.moves ?? 0) + 1,
  removed: [...(admission.removed ?? []), phone].slice(-MOST_REMOVED),
});

/** Whether any phone may still believe that it is a member. */
export const hasAnyoneToTell = ({ members, removed = [] }: Admission): boolean => members.length + removed.length > 0;
