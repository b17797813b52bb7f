<script setup lang="ts">
import { EyeOff, Merge, Pencil, Trash2, UserCheck, UserMinus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Person } from '#club/members/people';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import type { MenuAction } from '@/ui/menu-action';
import MergeDialog from './MergeDialog.vue';
import RenameDialog from './RenameDialog.vue';

const { person, compact } = defineProps<{ person: Person; compact?: boolean }>();
const isRenaming = ref(false);
const isMerging = ref(false);

const actions = computed((): MenuAction[] => {
  const personId = person.id;
  const isMember = person.status === 'member';
  return [
    { label: t('members.rename'), icon: Pencil, run: () => (isRenaming.value = true) },
    {
      label: t(isMember ? 'members.retire' : 'members.enrol'),
      icon: isMember ? UserMinus : UserCheck,
      run: () => send('members.setStatus', { personId, status: isMember ? 'retired' : 'member' }),
    },
    { label: t('members.merge.open'), icon: Merge, run: () => (isMerging.value = true) },
    {
      label: t('members.makeAnonymous'),
      icon: EyeOff,
      run: () => send('members.makeAnonymous', { personId }),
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
  <MergeDialog v-if="isMerging" :person @close="isMerging = false" />
</template>
