<script setup lang="ts">
import { CalendarDays, EyeOff, Merge, Pencil, Trash2, UserCheck, UserMinus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Person } from '#club/members/people';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import type { MenuAction } from '@/ui/vocabulary';
import ErasureDialog from './ErasureDialog.vue';
import JoiningDialog from './JoiningDialog.vue';
import MergeDialog from './MergeDialog.vue';
import RenameDialog from './RenameDialog.vue';

const { person, compact } = defineProps<{ person: Person; compact?: boolean }>();
const isRenaming = ref(false);
const isMerging = ref(false);
const isErasing = ref(false);
const isJoining = ref(false);

const actions = computed((): MenuAction[] => {
  const personId = person.id;
  if (person.status === 'anonymous') {
    return [
      {
        label: `${t('members.erasure.copies')}…`,
        icon: EyeOff,
        run: () => (isErasing.value = true),
      },
    ];
  }
  const isMember = person.status === 'member';
  const askSince = (): unknown => (isJoining.value = true);
  const membership: MenuAction[] =
    person.status === 'guest'
      ? [{ label: t('members.joining.enrol'), icon: UserCheck, run: askSince }]
      : [
          { label: t('members.joining.open'), icon: CalendarDays, run: askSince },
          {
            label: t(isMember ? 'members.retire' : 'members.enrol'),
            icon: isMember ? UserMinus : UserCheck,
            run: () =>
              send('members.setStatus', { personId, status: isMember ? 'retired' : 'member' }),
          },
        ];
  return [
    { label: t('members.rename'), icon: Pencil, run: () => (isRenaming.value = true) },
    ...membership,
    { label: t('members.merge.open'), icon: Merge, run: () => (isMerging.value = true) },
    {
      label: t('members.makeAnonymous'),
      icon: EyeOff,
      run: () => (isErasing.value = true),
    },
    { label: t('app.delete'), icon: Trash2, run: () => send('members.delete', { personId }) },
  ];
});
</script>

<template>
  <ActionMenu
    :label="compact ? t('members.menuOf', { name: person.name }) : t('app.change')"
    :actions
    :compact
  />
  <RenameDialog v-if="isRenaming" :person @close="isRenaming = false" />
  <JoiningDialog v-if="isJoining" :person @close="isJoining = false" />
  <ErasureDialog v-if="isErasing" :person @close="isErasing = false" />
  <MergeDialog v-if="isMerging" :person @close="isMerging = false" />
</template>
