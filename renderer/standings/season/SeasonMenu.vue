<script setup lang="ts">
import { Flag, ListChecks, LockOpen, Pencil, Plus, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { SeasonView } from '#club/seasons/view';
import { notify } from '@/app/notices';
import { useOnward } from '@/app/onward';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import NewSeasonDialog from './NewSeasonDialog.vue';
import SeasonDialog from './SeasonDialog.vue';
import WrittenSeasonDialog from './WrittenSeasonDialog.vue';

const { season } = defineProps<{ season: SeasonView }>();
const emit = defineEmits<{ chooseNights: [] }>();

const onward = useOnward();
const dialog = ref<'settings' | 'written' | 'new'>();

const actions = computed(() => {
  const seasonId = season.id;
  const another = { label: t('seasons.menu.new'), icon: Plus, run: () => (dialog.value = 'new') };
  const remove = {
    label: t('seasons.menu.delete'),
    icon: Trash2,
    run: () => send('seasons.delete', { seasonId }),
  };
  if (season.asWritten) {
    const retitle = (): unknown => (dialog.value = 'written');
    return [{ label: t('seasons.menu.retitle'), icon: Pencil, run: retitle }, another, remove];
  }
  if (season.closedOn) {
    const reopen = (): unknown => send('seasons.reopen', { seasonId });
    return [{ label: t('seasons.menu.reopen'), icon: LockOpen, run: reopen }, another];
  }
  return [
    { label: t('seasons.menu.settings'), icon: Pencil, run: () => (dialog.value = 'settings') },
    { label: t('seasons.nights.open'), icon: ListChecks, run: () => emit('chooseNights') },
    { label: t('seasons.menu.close'), icon: Flag, run: close },
    another,
    remove,
  ];
});

async function close(): Promise<void> {
  if (!(await send('seasons.close', { seasonId: season.id })).ok) return;
  notify(t('seasons.log.closed', { season: season.name }));
  await onward.push('/standings/honours');
}
</script>

<template>
  <ActionMenu :label="t('seasons.menu.label')" :actions />
  <SeasonDialog
    v-if="dialog === 'settings'"
    :season-id="season.id"
    :settings="season"
    @close="dialog = undefined"
  />
  <WrittenSeasonDialog v-if="dialog === 'written'" :season @close="dialog = undefined" />
  <NewSeasonDialog v-if="dialog === 'new'" @close="dialog = undefined" />
</template>
