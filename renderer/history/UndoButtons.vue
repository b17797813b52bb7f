<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { useAppStore } from '@/app/store';
import { say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { offersUndo, undoOrRedo, type Direction } from './undo';

const app = useAppStore();
const route = useRoute();

function labelOf(direction: Direction): string {
  const what = app.club?.[direction];
  return what ? t(`history.${direction}Named`, { what: say(what) }) : t(`history.${direction}`);
}

const undoLabel = computed(() => labelOf('undo'));
</script>

<template>
  <div class="undo" :class="{ withheld: !offersUndo(route) }">
    <AppButton
      variant="quiet"
      class="named"
      :icon="Undo2"
      :disabled="!app.club?.undo"
      :title="undoLabel"
      @click="undoOrRedo('undo')"
    >
      <span class="one-line">{{ undoLabel }}</span>
    </AppButton>
    <AppButton
      variant="quiet"
      :icon="Redo2"
      :label="labelOf('redo')"
      :disabled="!app.club?.redo"
      @click="undoOrRedo('redo')"
    />
  </div>
</template>

<style scoped>
.undo {
  container-type: inline-size;
  display: flex;
  justify-content: flex-end;
  min-width: 0;
}

.withheld {
  visibility: hidden;
}

.named {
  flex-shrink: 1;
  min-width: var(--target);
  font-weight: 400;
}

/* A few letters of the name would say less than the arrow alone. */
@container (width < 10.5rem) {
  .named span {
    position: absolute;
    width: 1px;
    clip-path: inset(50%);
  }
}
</style>
