<!-- What can be done with all the settings at once. -->
<script setup lang="ts">
import { BookmarkPlus, Printer, ScrollText } from '@lucide/vue';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import RegulationNameDialog from './RegulationNameDialog.vue';
import RegulationsDialog from './RegulationsDialog.vue';
import { useSetUp } from './store';

defineProps<{ view: SetUpView }>();

const setUp = useSetUp();
const router = useRouter();
const dialog = ref<'choose' | 'save'>();

// What is saved or printed is what is on the screen, so a refused value is mended first.
async function save(): Promise<void> {
  if (await setUp.flush()) dialog.value = 'save';
}

async function print(): Promise<void> {
  const id = (await setUp.flush()) && (await setUp.store());
  if (id) await router.push(`/paper/tournament/${id}?paper=regulation`);
}
</script>

<template>
  <div class="row" role="group" :aria-label="t('regulations.one')">
    <strong aria-hidden="true">{{ t('regulations.one') }}</strong>
    <!-- After a club's first tournament, regulations are chosen at the top of the page. -->
    <AppButton v-if="!view.started && !view.lastTime" :icon="ScrollText" @click="dialog = 'choose'">
      {{ t('regulations.chooseButton') }}
    </AppButton>
    <AppButton :icon="BookmarkPlus" @click="save">{{ t('regulations.save') }}</AppButton>
    <!-- Once it has started, the tournament has one Print for all its pages. -->
    <AppButton v-if="!view.started" :icon="Printer" @click="print">{{
      t('regulations.print')
    }}</AppButton>
    <RegulationsDialog v-if="dialog === 'choose'" :view @close="dialog = undefined" />
    <RegulationNameDialog v-if="dialog === 'save'" @close="dialog = undefined" />
  </div>
</template>
