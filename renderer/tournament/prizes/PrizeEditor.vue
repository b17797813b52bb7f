<!-- The prizes as they are promised, to add to and change. -->
<script setup lang="ts">
import { Pencil, Plus, X } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { PrizeLine, PrizesView } from '#club/tournaments/views/prizes';
import { send } from '@/app/send';
import { say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import PrizeDialog from './PrizeDialog.vue';
import PurseNote from './PurseNote.vue';

/** There is no view of a tournament that is not yet stored. */
defineProps<{ view?: PrizesView }>();
const emit = defineEmits<{ adding: [] }>();

const editing = shallowRef<PrizeLine | 'new'>();

function add(): void {
  editing.value = 'new';
  emit('adding');
}
</script>

<template>
  <ul v-if="view?.prizes.length" :aria-label="t('prizes.title')">
    <li v-for="prize in view.prizes" :key="prize.id">
      <p>
        {{ say(prize.said) }}
        <span v-if="prize.isOrphan" class="muted">{{ t('prizes.setUp.orphan') }}</span>
      </p>
      <AppButton
        variant="quiet"
        :icon="Pencil"
        :label="t('prizes.setUp.change', { prize: say(prize.said) })"
        @click="editing = prize"
      />
      <AppButton
        variant="quiet"
        :icon="X"
        :label="t('tournament.entrants.remove', { name: say(prize.said) })"
        @click="send('prizes.delete', { prizeId: prize.id })"
      />
    </li>
  </ul>
  <PurseNote v-if="view" :view />
  <div>
    <AppButton :icon="Plus" @click="add">{{ t('prizes.setUp.add') }}</AppButton>
  </div>
  <PrizeDialog
    v-if="editing && view"
    :view
    :prize="editing === 'new' ? undefined : editing"
    @close="editing = undefined"
  />
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  border-bottom: 1px solid var(--rule);
}

li p {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

li .muted {
  display: block;
  font-size: var(--text-sm);
}
</style>
