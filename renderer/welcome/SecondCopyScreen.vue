<script setup lang="ts">
import { House } from '@lucide/vue';
import type { FoundCopy } from '#club/backups/second-copies';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { formats, t } from '@/app/words';
import { contentsOf } from '@/settings/copies';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import AppPage from '@/ui/AppPage.vue';
import { useForm } from '@/ui/form';
import NoteBox from '@/ui/NoteBox.vue';

defineProps<{ path: string; copy: FoundCopy }>();
const form = useForm();

async function bringHome(): Promise<void> {
  if ((await form.send('backups.bringHome')).ok) notify(t('welcome.copy.done'));
}
</script>

<template>
  <AppPage :title="t('welcome.copy.title', { name: copy.name })" :subtitle="path" narrow>
    <AppForm class="paper" :form>
      <div>
        <p v-if="copy.mark.at">
          <strong>{{ t('welcome.copy.upTo', { when: formats().dateTime(copy.mark.at) }) }}</strong>
        </p>
        <p class="muted">{{ contentsOf(copy) }}</p>
      </div>
      <NoteBox v-if="copy.later && copy.extra !== 'each'" tone="coins">
        {{ t('welcome.copy.hasLater') }}
        <template #actions>
          <AppButton
            :variant="copy.home ? 'plain' : 'primary'"
            @click="send('backups.openInstead', { which: 'later' })"
          >
            {{ t('welcome.copy.openLater') }}
          </AppButton>
        </template>
      </NoteBox>
      <NoteBox v-if="copy.home" class="path" :tone="copy.extra === 'each' ? 'coins' : undefined">
        {{ t(`welcome.copy.${copy.extra ?? 'hasHome'}`, { file: copy.home }) }}
        <template #actions>
          <AppButton
            :variant="copy.extra ? 'plain' : 'primary'"
            @click="send('backups.openInstead', { which: 'home' })"
          >
            {{ t('welcome.copy.openHome') }}
          </AppButton>
        </template>
      </NoteBox>
      <p>{{ t('welcome.copy.offer') }}</p>
      <div class="row">
        <AppButton @click="send('club.dismissProblem')">{{ t('app.back') }}</AppButton>
        <AppButton
          :variant="(copy.later || copy.home) && !copy.extra ? 'plain' : 'primary'"
          :icon="House"
          :disabled="form.busy"
          @click="bringHome"
        >
          {{ t(copy.home ? 'welcome.copy.carryOn' : 'welcome.copy.bringHome') }}
        </AppButton>
      </div>
    </AppForm>
  </AppPage>
</template>

<style scoped>
.path {
  overflow-wrap: anywhere;
}
</style>
