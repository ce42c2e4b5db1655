import { pointsText } from '../../../../shared/protocol/tournament-formats.ts';

/** A fraction has no direction of its own, so right-to-left text would turn 1½ into ½1. */
export const Points = ({ of }: { of: number }) => <bdi dir="ltr">{pointsText(of)}</bdi>;
