import { playerMemberships } from '../../device/memberships.ts';
import { DeviceOptions } from '../../ui/device-options.tsx';
import { TransferOffer } from '../transfer/transfer-offer.tsx';

export function ThisDevice() {
  return (
    <>
      <div class="people">
        <DeviceOptions />
      </div>
      {playerMemberships().length > 0 && <TransferOffer />}
    </>
  );
}
